#include "studio.hpp"
#include "support/allocations.hpp"
#include "support/results.hpp"

#include <loam/core/grid.hpp>
#include <loam/core/projection.hpp>
#include <loam/gfx/light.hpp>
#include <loam/gfx/shader.hpp>
#include <loam/sim/scene.hpp>
#include <loam/sim/solids.hpp>

namespace loam::test {
namespace {

const std::array views{
    Projection::top_down({16, 16}), Projection{ViewKind::isometric, {24, 12}},
    Projection{ViewKind::staggered, {24, 16}},
    Projection{ViewKind::hexagonal, {16, 16}, 0, {.side = 8}},
    Projection{ViewKind::hexagonal, {16, 16}, 0, {.columns = true, .even = true, .side = 8}}};

/// A white floor in the dark, seen around the middle of cell (8, 8).
struct Room {
    explicit Room(const Projection& projection = views[0]) {
        scene.insert_resource(projection);
        scene.use(Lighting{.ambient = colors::black});
        add_solid_source(scene, [this](const World& /*world*/, SolidVisitor visit) {
            const auto read = [this](IVec2 cell) {
                return walls[cell] != 0 ? SolidCell::wall() : SolidCell{};
            };
            visit(SolidsFrom({.size = walls.size()}, read), {});
        });
        look(projection);
    }

    void look(const Projection& projection) {
        view() = projection;
        camera().position = projection.center_of({8, 8});
    }
    Projection& view() { return world.resource<Projection>(); }
    Lighting& lighting() { return world.resource<Lighting>(); }
    Camera& camera() { return world.get<Camera>(eye); }
    Transform& place() { return world.get<Transform>(lamp); }
    Light& light() { return world.get<Light>(lamp); }

    void render(float alpha = 1) {
        studio.renderer.begin_frame(world, alpha);
        studio.renderer.finish();
    }
    const Image& shoot(float alpha = 1) {
        render(alpha);
        return picture = studio.renderer.read_pixels();
    }
    [[nodiscard]] Color at(Vec2 point) {
        return picture[IVec2(studio.renderer.draw().view().world_to_window(point))];
    }
    [[nodiscard]] int on_ground(Vec2 ground) { return at(view().to_picture(ground)).r; }

    Studio studio{{160, 160}};
    Scene scene{{}};
    World& world = scene.world();
    Grid<std::uint8_t> walls{{17, 17}};
    Entity eye = world.spawn(Camera{.background = colors::white});
    Entity lamp = world.spawn(Transform{{8.5F, 8.5F}}, Light{.radius = 8});
    Image picture;
};

TEST(Lights, AmbientLightMultipliesOnlyTheLayersUnderIt) {
    Room room;
    room.light().intensity = 0;
    room.lighting().ambient = rgb(0xff8000);
    constexpr Layer glow{.name = "glow", .order = 500};
    add_layer(room.world, glow);
    room.world.spawn(Transform{{6, 6}}, Sprite{.size = {8, 8}, .tint = rgb(0x808080)});
    room.world.spawn(Transform{{9, 9}}, Sprite{.size = {8, 8}, .tint = blue, .layer = glow});
    room.shoot();
    EXPECT_THAT(room.at({96, 96}), about(rgb(0x804000)));
    EXPECT_EQ(room.at({144, 144}), blue);
    EXPECT_THAT(room.at({120, 120}), about(rgb(0xff8000)));
}

TEST(Lights, ALampIsRoundOnTheGroundAndAConeFollowsItsRotation) {
    Room room(views[1]);
    room.light() = {.color = red, .radius = 4};
    room.shoot();
    EXPECT_GT(room.on_ground({8.5F, 8.5F}), 245);
    EXPECT_EQ(room.at(room.view().center_of({8, 8})).g, 0);
    for (const float angle : {0.0F, 0.8F, 1.6F, 2.4F, 4.0F, 5.5F}) {
        EXPECT_NEAR(room.on_ground(8.5F + 2.0F * direction(angle)), 96, 9) << angle;
        EXPECT_EQ(room.on_ground(8.5F + 4.2F * direction(angle)), 0) << angle;
    }
    room.light().cone = 1;
    room.place().rotation = pi / 2;
    room.shoot();
    EXPECT_NEAR(room.on_ground({8.5F, 10.5F}), 96, 9);
    EXPECT_EQ(room.on_ground({10, 10}), 0);
}

/// The cells that can be reached from the middle by crossing sides, and never only a corner.
Grid<std::uint8_t> flood(const Grid<std::uint8_t>& walls, const Projection& view) {
    Grid<std::uint8_t> reached(walls.size());
    for (std::vector<IVec2> open{{8, 8}}; !open.empty();) {
        const IVec2 cell = open.back();
        open.pop_back();
        if (!walls.contains(cell) || walls[cell] != 0 || std::exchange(reached[cell], 1) != 0)
            continue;
        const TileOutline outline = view.outline_of(cell);
        for (std::uint32_t side = 0; side < outline.count; ++side)
            open.push_back(view.cell_at(outline.points[side] +
                                        outline.points[(side + 1) % outline.count] -
                                        view.center_of(cell)));
    }
    return reached;
}

TEST(Lights, NoneGetsOutOfAClosedRoomInAnyProjection) {
    Room room;
    Random random(5);
    int sealed_cells = 0;
    for (int round = 0; round < 20; ++round) {
        room.look(views[round % views.size()]);
        for (std::uint8_t& wall : room.walls.cells()) wall = random.chance(0.55F) ? 1 : 0;
        room.walls[{8, 8}] = 0;
        room.place().position = random.point_in({{8.4F, 8.4F}, {0.2F, 0.2F}});
        room.light() = {.radius = 12, .intensity = 2, .source_radius = random.real(0, 1)};
        room.shoot();
        ASSERT_EQ(room.on_ground({8.5F, 8.5F}), 255);
        const Grid<std::uint8_t> reached = flood(room.walls, room.view());
        for (int y = 6; y <= 10; ++y) {
            for (int x = 6; x <= 10; ++x) {
                if (room.walls[{x, y}] != 0 || reached[{x, y}] != 0) continue;
                ++sealed_cells;
                const TileOutline outline = room.view().outline_of({x, y});
                for (const Vec2 corner : outline.corners())
                    for (const float part : {0.0F, 0.3F, 0.6F})
                        ASSERT_EQ(room.at(lerp(room.view().center_of({x, y}), corner, part)).r, 0)
                            << "round " << round << ", cell " << x << ", " << y;
            }
        }
    }
    EXPECT_GT(sealed_cells, 50);
}

TEST(Lights, AWallIsLitWithoutSeamsAndTakesNothingFromTheFloorBeforeIt) {
    Room room;
    const Image open = room.shoot();
    for (int x = 0; x < 17; ++x) room.walls[{x, 6}] = 1;
    const Image walled = room.shoot();
    // The wall covers the rows from 40 to 55.
    for (int x = 0; x < 160; ++x) {
        for (int y = 56; y < 160; y += 3)
            ASSERT_EQ((walled[{x, y}]), (open[{x, y}])) << x << ", " << y;
        ASSERT_NEAR((walled[{x, 55}].r), (open[{x, 55}].r), 4) << x;
        ASSERT_EQ((walled[{x, 39}]), colors::black) << x;
    }
}

TEST(Lights, ALargerSourceCastsASofterShadowWhichIsTheSameAtAnyZoom) {
    Room room;
    room.walls[{10, 8}] = 1;
    room.place().position = {8.5F, 8};
    const auto across_the_edge = [&](float source_radius) {
        room.light().source_radius = source_radius;
        room.shoot();
        return std::array{room.on_ground({12, 7.8F}), room.on_ground({12, 8.2F})};
    };
    const auto hard = across_the_edge(0);
    const auto soft = across_the_edge(0.8F);
    EXPECT_GT(hard[0], 100);
    EXPECT_EQ(hard[1], 0);
    EXPECT_LT(soft[0], hard[0] - 10);
    // The far corner of the wall leaves a tenth of the source in sight.
    EXPECT_NEAR(soft[1], hard[0] / 10.0, 4);

    room.camera().position = {190, 130};
    room.camera().rotation = 0.7F;
    for (const float zoom : {1.3F, 3.0F, 7.0F}) {
        room.camera().zoom = zoom;
        const auto zoomed = across_the_edge(0.8F);
        EXPECT_NEAR(zoomed[0], soft[0], 9) << zoom;
        EXPECT_NEAR(zoomed[1], soft[1], 9) << zoom;
    }
}

TEST(Lights, OnlyTheFacesThatLookTowardALampAreLit) {
    Room room(Projection::isometric(32));
    room.walls[{8, 8}] = 1;
    room.place().position = {7.5F, 11};
    room.shoot();
    const auto raised = [&](Vec2 ground, float height) {
        return room.at(room.view().to_picture(ground) - Vec2{0, height}).r;
    };
    for (const float height : {2.0F, 8.0F, 14.0F}) {
        EXPECT_GT(raised({8.5F, 9}, height), 170) << height;
        EXPECT_EQ(raised({9, 8.4F}, height), 0) << height;
    }
    EXPECT_GT(raised({8.5F, 8.85F}, 16), 140);
    EXPECT_LT(raised({8.5F, 8.1F}, 16), 25);
}

TEST(Lights, TheyMoveBetweenTicksAndFlickerWithTheGamesTime) {
    Room room;
    const Image halfway = room.shoot();
    room.place().position.x -= 1;
    room.studio.renderer.remember(room.world);
    room.place().position.x += 2;
    EXPECT_EQ(room.shoot(0.5F), halfway);

    room.studio.renderer.reset();
    room.light().flicker = 0.5F;
    Time& time = room.world.insert_resource(Time{});
    const Image first = room.shoot();
    EXPECT_EQ(room.shoot(0.3F), first);
    time.step += 20;
    EXPECT_NE(room.shoot(), first);
}

TEST(Lights, AMaskHidesItsCellsInAnyProjection) {
    Room room;
    Image seen({17, 17}, colors::white);
    seen[{9, 7}] = seen[{6, 10}] = colors::black;
    room.lighting() = {.ambient = colors::white, .mask = room.studio.add_texture({seen})};
    for (const Projection& view : views) {
        room.look(view);
        room.shoot();
        for (int y = 6; y <= 10; ++y)
            for (int x = 6; x <= 10; ++x)
                ASSERT_EQ(room.at(view.center_of({x, y})), (seen[{x, y}])) << x << ", " << y;
    }
}

TEST(Lights, EachCameraHasItsOwnAlsoUnderEffectsAndOnATarget) {
    Room room(Projection::isometric(32));
    room.walls[{9, 8}] = 1;
    room.camera().viewport = {{0, 0}, {0.5F, 0.5F}};
    Camera other = room.camera();
    other.viewport.position = {0.5F, 0.5F};
    other.effects = {Handle<Shader>{}};
    room.world.spawn(other);
    const auto target = room.studio.add_texture({Image({80, 80})});
    room.world.spawn(
        Camera{.position = other.position, .background = colors::white, .target = target});

    const Image plain = room.shoot().cropped({{0, 0}, {80, 80}});
    EXPECT_NE(plain, Image({80, 80}, plain[{0, 0}]));
    for (const Image& same :
         {room.picture.cropped({{80, 80}, {80, 80}}), room.studio.renderer.read_pixels(target)}) {
        // Whether a pixel on the very edge of a wall is inside depends on which way is up.
        int different = 0;
        for (std::size_t i = 0; i < same.pixels().size(); ++i)
            different += about(plain.pixels()[i]).Matches(same.pixels()[i]) ? 0 : 1;
        EXPECT_LT(different, 40);
    }
}

TEST(Lights, APenAddsOneForAFrame) {
    Room room;
    const Image lit = room.shoot();
    room.light().intensity = 0;
    room.studio.renderer.begin_frame(room.world);
    room.studio.renderer.draw().light({.radius = 8}, room.place());
    room.studio.renderer.finish();
    EXPECT_EQ(room.studio.renderer.read_pixels(), lit);
    EXPECT_EQ(room.shoot(), Image({160, 160}, colors::black));
}

TEST(Lights, TheyAllocateNothingOnceWarmAndOutliveTheContext) {
    Room room(Projection::isometric(32));
    room.walls[{9, 8}] = room.walls[{6, 6}] = 1;
    for (int frame = 0; frame < 8; ++frame) room.render();
    room.place().position.y += 1;
    EXPECT_EQ(count_allocations([&] { room.render(); }), 0U);

    const Image before = room.shoot();
    must(room.studio.window.replace_context());
    must(room.studio.renderer.restore_context());
    EXPECT_EQ(room.shoot(), before);
    EXPECT_THAT(room.studio.warnings, testing::IsEmpty());
}

}  // namespace
}  // namespace loam::test
