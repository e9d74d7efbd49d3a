#include "../gfx/studio.hpp"
#include "support/allocations.hpp"
#include "support/results.hpp"

#include <loam/sand/sand.hpp>
#include <loam/sand_draw/sand_view.hpp>
#include <loam/sim/simulation.hpp>

namespace loam::test {
namespace {

constexpr IVec2 window{128, 96};
// Black air, so that a pixel shows the light alone.
constexpr SandView night{.backdrop = false, .sun = colors::black};

/// A scene of sand that is drawn and never stepped, one cell to a pixel from the top left.
struct Diorama {
    explicit Diorama(const SandView& view = night, IVec2 size = {500, 400})
        : simulation({.scenes = {{"sand", [=](Scene& scene) {
                                      scene.insert_resource(Sand({.size = size}));
                                      scene.use(view);
                                      scene.use(SandFocus{});
                                  }}}}) {
        simulation.provide(std::as_const(studio.renderer.draw()));
        must(simulation.start());
        eye = simulation.world().spawn(Camera{.size = Vec2(window), .background = colors::black});
        look_from({});
    }

    Sand& sand() { return simulation.world().resource<Sand>(); }
    void look_from(IVec2 corner, float zoom = 1) {
        Camera& camera = simulation.world().get<Camera>(eye);
        camera.position = Vec2(corner) + camera.size / (2 * zoom);
        camera.zoom = zoom;
    }
    void render() {
        studio.renderer.begin_frame(simulation.world());
        must(simulation.draw());
        studio.renderer.finish();
    }
    Image shoot() {
        render();
        EXPECT_THAT(studio.warnings, testing::IsEmpty());
        return studio.renderer.read_pixels();
    }
    /// Makes the view forget all that it has worked out.
    void restore() {
        Snapshot snapshot;
        simulation.snapshot(snapshot);
        must(simulation.restore(snapshot));
    }
    void scatter(Random& random, int count) {
        constexpr std::array kinds{materials::stone, materials::lava, materials::water,
                                   materials::air,   materials::wood, materials::fire};
        for (int i = 0; i < count; ++i) {
            const IVec2 corner(random.point_in({{}, Vec2(sand().bounds().size)}));
            const IVec2 size{random.integer(1, 40), random.integer(1, 20)};
            sand().fill({corner, size}, random.pick(kinds));
        }
    }

    Studio studio{window};
    Simulation simulation;
    Entity eye;
};

int red_at(const Image& shot, int x, int y) {
    return shot[{x, y}].r;
}

TEST(SandColors, StrayByTheirVariationUnderTheAmbient) {
    Diorama diorama;
    for (const MaterialId id : {materials::stone, materials::earth, materials::sand,
                                materials::wood, materials::player}) {
        const MaterialInfo& info = diorama.sand().materials()[id];
        diorama.sand().fill(diorama.sand().bounds(), id);
        const Image shot = diorama.shoot();
        const auto [least, most] = std::ranges::minmax(shot.pixels(), {}, &Color::g);
        EXPECT_NEAR(least.g, 0.59 * (info.color.g - info.variation), 1.5) << info.name;
        EXPECT_NEAR(most.g, 0.59 * (info.color.g + info.variation * 0.85), 3) << info.name;
    }
}

TEST(SandColors, FollowNewMaterialsAndShowHeat) {
    Diorama diorama;
    diorama.sand().fill({{}, window}, materials::iron);
    diorama.sand().set({5, 5}, {.material = materials::iron, .temperature = 240});
    EXPECT_GT(red_at(diorama.shoot(), 5, 5), red_at(diorama.shoot(), 6, 5) + 80);

    must(diorama.sand().set_materials(must(Materials::parse(
        R"({"version": 1, "materials": {"iron": {"color": "#0000ff", "variation": 0}}})",
        "blue"))));
    EXPECT_THAT((diorama.shoot()[{6, 5}]), about({0, 0, 150}));

    diorama.simulation.world().resource<SandView>().heat = true;
    const Image heat = diorama.shoot();
    EXPECT_GT((heat[{5, 5}].g), 200);
    EXPECT_LT((heat[{6, 5}].b), 60);
}

TEST(SandLight, GlowsOrangeFallsOffAndStopsAtAThinWall) {
    Diorama diorama;
    diorama.sand().fill({{0, 0}, {4, 400}}, materials::fire);
    const Image open = diorama.shoot();
    EXPECT_GT((open[{20, 40}].r), (open[{20, 40}].g));
    EXPECT_GT((open[{20, 40}].g), (open[{20, 40}].b));
    EXPECT_NEAR(red_at(open, 54, 40), red_at(open, 4, 40) / 4.0, 4);
    EXPECT_EQ(red_at(open, 110, 40), 0);

    for (int i = 0; i < 400; ++i) diorama.sand().paint({20 + i, i}, materials::iron);
    const Image walled = diorama.shoot();
    EXPECT_EQ(red_at(walled, 40, 10), 0);
    EXPECT_EQ(red_at(walled, 20, 40), red_at(open, 20, 40));
    EXPECT_GT(red_at(walled, 30, 10), 0.59 * 160 + 30) << "the wall's face is lit";
}

TEST(SandLight, PassesGlassWhichThrowsSomeBack) {
    Diorama diorama;
    diorama.sand().fill({{0, 0}, {4, 400}}, materials::fire);
    const Image open = diorama.shoot();
    diorama.sand().fill({{30, 0}, {4, 400}}, materials::glass);
    const Image glazed = diorama.shoot();
    EXPECT_NEAR(red_at(glazed, 28, 40), 1.5 * red_at(open, 28, 40), 5);
    EXPECT_GT(red_at(glazed, 40, 40), red_at(open, 40, 40) / 2);
    EXPECT_LT(red_at(glazed, 40, 40), red_at(open, 40, 40));
}

TEST(SandLight, ALampIsRoundCastsShadowsAndGoesOut) {
    Diorama diorama;
    diorama.sand().fill({{4, 34}, {12, 2}}, materials::stone);
    const Entity lamp = diorama.simulation.world().spawn(Transform{{10, 10}}, SandLamp{});
    const Image lit = diorama.shoot();
    EXPECT_GT(red_at(lit, 60, 10), 20);
    EXPECT_NEAR(red_at(lit, 50, 40), red_at(lit, 60, 10), 2);
    EXPECT_LT(red_at(lit, 10, 60), 3);
    diorama.simulation.world().destroy(lamp);
    EXPECT_EQ(red_at(diorama.shoot(), 60, 10), 0);
}

TEST(SandLight, WhatIsFarOutOfViewShadesTheGround) {
    Diorama diorama({.horizon = 2000}, {1024, 1024});
    diorama.sand().fill({{0, 950}, {1024, 74}}, materials::player);
    diorama.look_from({600, 900});
    const Image sunny = diorama.shoot();
    diorama.sand().fill({{100, 10}, {90, 1}}, materials::stone);
    const Image shaded = diorama.shoot();
    EXPECT_LT(red_at(shaded, 15, 52), red_at(sunny, 15, 52) - 25);
    EXPECT_EQ(red_at(shaded, 120, 52), red_at(sunny, 120, 52));
}

TEST(SandLight, DoesNotLingerWhenASmallerWorldIsLoaded) {
    Diorama diorama(night, {512, 512});
    diorama.sand().fill({{130, 0}, {4, 400}}, materials::fire);
    EXPECT_GT(red_at(diorama.shoot(), 120, 40), 0);
    diorama.sand() = Sand({.size = {128, 512}});
    EXPECT_EQ(red_at(diorama.shoot(), 120, 40), 0);
}

TEST(SandView, TheSkyFadesIntoTheUnderground) {
    Diorama diorama({.horizon = 40, .fade = 20, .sun = colors::black});
    const Image shot = diorama.shoot();
    EXPECT_GT((shot[{60, 2}].b), (shot[{60, 2}].r + 30));
    EXPECT_LT((shot[{60, 90}].b), 50);
}

TEST(SandView, EditsAndPansLeaveThePictureThatAFreshStartGives) {
    Diorama diorama({.horizon = 200}, {900, 700});
    Random random(1);
    diorama.scatter(random, 300);
    const Entity lamp = diorama.simulation.world().spawn(Transform{}, SandLamp{});
    for (int round = 0; round < 12; ++round) {
        const IVec2 corner(random.point_in({{-20, -20}, {850, 650}}));
        for (int frame = 0; frame < 4; ++frame) {
            diorama.look_from(corner + frame * 30, round % 3 == 0 ? 0.25F : 1);
            diorama.simulation.world().get<Transform>(lamp).position = Vec2(corner + frame * 50);
            diorama.scatter(random, 6);
            diorama.render();
        }
        const Image edited = diorama.shoot();
        diorama.restore();
        ASSERT_TRUE(diorama.shoot() == edited) << "round " << round;
    }
}

TEST(SandView, ACellLooksTheSameAtAnyZoomAndAfterALostContext) {
    Diorama diorama({}, {4096, 3072});
    Random random(2);
    diorama.scatter(random, 6000);
    diorama.look_from({}, 1.0F / 33);
    const Image far = diorama.shoot();
    for (const IVec2 pixel : {IVec2{3, 1}, {60, 20}, {120, 90}}) {
        diorama.look_from(pixel * 33 + 16, 8);
        EXPECT_EQ((diorama.shoot()[{4, 4}]), far[pixel]);
    }
    const Image near = diorama.shoot();
    must(diorama.studio.window.replace_context());
    must(diorama.studio.renderer.restore_context());
    EXPECT_TRUE(diorama.shoot() == near);
}

TEST(SandView, UploadsOnlyForChangesInViewAndAllocatesNothing) {
    Diorama diorama(night, {1024, 1024});
    diorama.render();
    diorama.render();
    const std::uint64_t uploads = diorama.studio.assets.changes();
    diorama.sand().fill({{800, 800}, {9, 9}}, materials::lava);
    diorama.render();
    EXPECT_EQ(diorama.studio.assets.changes(), uploads);

    const auto play = [&](int x) {
        diorama.sand().fill({{x + 20, 20}, {9, 9}}, materials::lava);
        diorama.look_from({x, 0});
        diorama.render();
    };
    play(250);
    EXPECT_GT(diorama.studio.assets.changes(), uploads);
    EXPECT_EQ(count_allocations([&] { play(570); }), 0U);
}

TEST(SandFocus, FreezesWhatIsFarFromTheCamera) {
    Diorama diorama(night, {1024, 64});
    const auto falls_at = [&](int x) {
        diorama.sand().paint({x, 0}, materials::sand);
        must(diorama.simulation.tick());
        diorama.sand().step();
        return diorama.sand().material_at({x, 0}) == materials::air;
    };
    EXPECT_TRUE(falls_at(window.x + 199));
    EXPECT_FALSE(falls_at(400));
    diorama.look_from({}, 0.5F);
    EXPECT_TRUE(falls_at(420));
    diorama.simulation.world().add(diorama.eye, PlayerView{0});
    diorama.simulation.world().spawn(Camera{.size = {10, 10}, .position = {600, 0}, .order = 1},
                                     PlayerView{1});
    EXPECT_TRUE(falls_at(790));
    EXPECT_FALSE(falls_at(900));
    diorama.simulation.world().resource<SandFocus>().enabled = false;
    EXPECT_TRUE(falls_at(1000));
}

}  // namespace
}  // namespace loam::test
