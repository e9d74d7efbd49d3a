#include "studio.hpp"
#include "support/results.hpp"

#include <loam/core/projection.hpp>
#include <loam/core/random.hpp>
#include <loam/core/trig.hpp>
#include <loam/sim/simulation.hpp>

namespace loam::test {
namespace {

MATCHER_P(is_near, expected, testing::PrintToString(std::pair(expected.x, expected.y))) {
    *result_listener << "which is (" << arg.x << ", " << arg.y << ")";
    return distance(arg, expected) < 0.01F;
}

Camera canvas_camera(Scaling scaling = Scaling::letterbox) {
    return {.size = {320, 180}, .position = {160, 90}, .scaling = scaling};
}

TEST(CameraView, APointerOnAHiDpiScreenIsInPoints) {
    const CameraView view(canvas_camera(), {{1600, 900}, 2});
    EXPECT_EQ(view.window_to_screen({400, 225}), Vec2(160, 90));
    EXPECT_EQ(view.window_to_world({400, 225}), Vec2(160, 90));
    EXPECT_EQ(view.window_to_world({410, 225}), Vec2(164, 90));
}

TEST(CameraView, TheLetterboxOffsetCountsOnce) {
    const CameraView view(canvas_camera(), {{1280, 1024}});
    EXPECT_EQ(view.viewport(), (IRect{{0, 152}, {1280, 720}}));
    EXPECT_EQ(view.window_to_world({0, 152}), Vec2(0, 0));
    EXPECT_TRUE(view.contains({0, 152}));
    EXPECT_FALSE(view.contains({0, 100}));
}

TEST(CameraView, EachScalingFitsTheWindowInItsOwnWay) {
    const auto fit = [](Scaling scaling, IVec2 pixels) {
        return CameraView(canvas_camera(scaling), {pixels});
    };
    EXPECT_EQ(fit(Scaling::letterbox, {800, 600}).viewport(), (IRect{{0, 75}, {800, 450}}));
    EXPECT_EQ(fit(Scaling::integer, {800, 600}).viewport(), (IRect{{80, 120}, {640, 360}}));
    EXPECT_EQ(fit(Scaling::integer, {160, 600}).viewport(), (IRect{{0, 255}, {160, 90}}));
    EXPECT_EQ(fit(Scaling::expand, {800, 600}).viewport(), (IRect{{0, 0}, {800, 600}}));
    EXPECT_EQ(fit(Scaling::expand, {800, 600}).visible(), (Rect{{0, -30}, {320, 240}}));
    EXPECT_TRUE(std::isfinite(fit(Scaling::letterbox, {0, 0}).window_to_world({5, 5}).x));
}

TEST(CameraView, ConversionsGoThereAndBackAndStayInsideTheBounds) {
    Random random(1);
    for (int round = 0; round < 500; ++round) {
        const Camera camera{.size = random.point_in({{50, 50}, {300, 300}}),
                            .position = random.point_in({{-2000, -2000}, {4000, 4000}}),
                            .zoom = random.real(1, 4),
                            .rotation = random.real(-7, 7),
                            .scaling = static_cast<Scaling>(random.integer(0, 2)),
                            .bounds = {{-1500, -1000}, {3000, 2500}},
                            .viewport = {{0.25, 0}, {0.5, 1}}};
        const CameraView view(camera, {{random.integer(600, 1999), 900}, random.real(1, 3)});
        const Vec2 world = view.screen_to_world(random.point_in(view.visible(Space::screen)));
        ASSERT_THAT(view.window_to_world(view.world_to_window(world)), is_near(world));
        ASSERT_TRUE(view.visible().grown(0.01F).contains(world));
        ASSERT_TRUE(camera.bounds.grown(0.01F).contains(world));
    }
}

TEST(CameraView, ThePointerBelongsToTheFrontmostCameraUnderIt) {
    World world;
    const auto under = [&](Vec2 point) {
        return view_at(world, {{200, 100}}, point).window_to_world(point);
    };
    world.spawn(Camera{.position = {7, 7}, .order = -9, .target = Handle<Texture>::of("mirror")});
    EXPECT_EQ(under({100, 50}), Vec2(0, 0));
    world.spawn(Camera{.position = {500, 0}, .viewport = {{0.5, 0}, {0.1, 0.2}}, .order = 1});
    world.spawn(Camera{.size = {100, 100}, .position = {-500, 0}});
    EXPECT_THAT(under({110, 10}), is_near(Vec2(500, 0)));
    EXPECT_THAT(under({100, 50}), is_near(Vec2(-500, 0)));
    EXPECT_THAT(under({0, 50}), is_near(Vec2(-600, 0)));
}

TEST(CameraDeathTest, AZoomOfZeroSaysWhatIsWrong) {
    EXPECT_DEATH(CameraView({.zoom = 0}, {{8, 8}}), "keep it above zero");
}

struct Walker {
    Vec2 velocity{};
};

void walk(Query<Transform, const Walker> walkers, const Time& time) {
    for (auto [transform, walker] : walkers) transform.position += walker.velocity * time.dt;
}

void chase_scene(Scene& scene) {
    add_camera_systems(scene);
    const Entity hero =
        scene.spawn(Transform{{1000, 300}}, Walker{}, Sprite{.size = {3, 3}, .tint = red});
    scene.spawn(Camera{.size = {16, 12}, .background = colors::black, .follow = {hero}});
    scene.add_system<walk>();
}

class CameraFollow : public testing::Test {
public:
    CameraFollow() { must(simulation.start()); }

    template <class Component>
    Component& the() {
        return *simulation.world().query<Component>().begin();
    }

    void tick(int count = 1) {
        for (int i = 0; i < count; ++i) must(simulation.tick({}));
    }

    Simulation simulation{{.scenes = {{"chase", chase_scene}}}};
};

TEST_F(CameraFollow, CutsToItsTargetAtFirstAndAfterATeleport) {
    EXPECT_EQ(the<Camera>().position, Vec2(1000, 300));
    the<Camera>().follow.lag = 0.5F;
    const std::uint32_t cuts = the<Camera>().teleports;
    the<Transform>().position.x += 10;
    tick();
    EXPECT_LT(the<Camera>().position.x, 1001);
    EXPECT_EQ(the<Camera>().teleports, cuts);
    the<Transform>().teleport({-50, 0});
    tick();
    EXPECT_EQ(the<Camera>().position, Vec2(-50, 0));
    EXPECT_NE(the<Camera>().teleports, cuts);
}

TEST(Projections, WorldSpritesStandOnTheGroundAndSortByItsKey) {
    Studio studio({200, 200});
    const Projection view = studio.world.insert_resource(Projection::isometric(32));
    constexpr Layer standing{.name = "standing", .sort = Sort::y};
    add_layer(studio.world, standing);
    const Sprite sprite{.size = {4, 6}, .layer = standing};
    const Entity walker = studio.world.spawn(Transform{{2, 0}}, sprite);
    studio.world.spawn(Transform{{0, 1}}, sprite);
    studio.world.spawn(Transform{{7, 9}}, Sprite{.size = {4, 6}, .layer = layers::hud});
    studio.renderer.remember(studio.world);
    Transform& moved = studio.world.get<Transform>(walker);
    moved.position.x = 4;
    studio.render([&](const Draw& draw) { draw.sprite(sprite, draw.interpolated(walker, moved)); },
                  0.5F);

    std::vector<Rect> areas;
    for (const DrawnQuad& quad : studio.renderer.drawn_quads()) areas.push_back(quad.area);
    const auto at = [](Vec2 center) { return Rect::from_center(center, {4, 6}); };
    EXPECT_EQ(areas, (std::vector{at(view.to_picture({0, 1})), at(view.to_picture({3, 0})),
                                  at(view.to_picture({3, 0})), at({7, 9})}));
}

TEST_F(CameraFollow, FindsItsTargetThroughAProjection) {
    const Projection view = simulation.world().insert_resource(Projection::isometric(32));
    the<Camera>().follow.offset = {0, -5};
    tick();
    EXPECT_EQ(the<Camera>().position, view.to_picture({1000, 300}) + Vec2(0, -5));
}

TEST_F(CameraFollow, TrailsByItsLagAndItsDeadZone) {
    the<Camera>().follow.lag = 0.2F;
    the<Camera>().follow.offset = {0, -5};
    the<Camera>().follow.dead_zone = {8, 0};
    the<Walker>().velocity = {30, 0};
    tick(7);
    EXPECT_EQ(the<Camera>().position.x, 1000);
    tick(200);
    EXPECT_THAT(the<Transform>().position - the<Camera>().position, is_near(Vec2(30 * 0.2 + 4, 5)));
}

TEST_F(CameraFollow, StaysInsideItsBoundsAndOutlivesItsTarget) {
    the<Camera>().bounds = {{900, 0}, {110, 10}};
    the<Walker>().velocity = {60, 0};
    tick(30);
    EXPECT_EQ(the<Camera>().position, Vec2(1002, 5));
    simulation.world().destroy(the<Camera>().follow.target);
    tick();
    EXPECT_EQ(the<Camera>().position, Vec2(1002, 5));
}

TEST_F(CameraFollow, AFollowedSpriteKeepsItsPixelsAt144Hz) {
    // Three units at three pixels each put the sprite's edges on half pixels, the worst case.
    Studio studio({48, 36});
    the<Walker>().velocity = {7.3F, -2.9F};
    std::optional<Image> first;
    std::vector<float> camera_xs;
    int ticks = 0;
    for (int frame = 0; frame < 600; ++frame) {
        const double due = frame * 60.0 / 144;
        for (; ticks <= due; ++ticks) {
            studio.renderer.remember(simulation.world());
            tick();
        }
        studio.renderer.begin_frame(simulation.world(), static_cast<float>(due - std::floor(due)));
        studio.renderer.finish();
        const Image image = studio.renderer.read_pixels();
        if (!first) first = image;
        ASSERT_EQ(sketch_of(image), sketch_of(*first)) << "frame " << frame;
        camera_xs.push_back(studio.renderer.draw().view().pose().position.x);
    }
    EXPECT_EQ((*first)[IVec2(24, 18)], red);
    // The world, meanwhile, slides by the same small step in every frame.
    for (std::size_t frame = 1; frame < camera_xs.size(); ++frame)
        ASSERT_NEAR(camera_xs[frame] - camera_xs[frame - 1], 7.3 / 144, 1e-3);
}

}  // namespace
}  // namespace loam::test
