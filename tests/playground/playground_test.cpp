// examples/physics, played by keys and the pointer.

#include "playground.hpp"
#include "support/results.hpp"

#include <loam/loam.hpp>
#include <loam/physics/physics.hpp>

#include <gmock/gmock.h>

namespace loam {
namespace {

class Playground : public testing::Test {
public:
    void start(std::vector<std::string> flags = {}) {
        Game game = playground::describe_game(first_scene);
        game.history = HistoryOptions{};
        flags.insert(flags.end(), {"--headless", "--threads=1"});
        app.emplace(std::move(game), flags);
        ASSERT_TRUE(app->running());
    }

    void TearDown() override { EXPECT_THAT(complaints, testing::IsEmpty()); }

    void run(int ticks) {
        for (int i = 0; i < ticks; ++i) ASSERT_TRUE(app->frame());
    }
    void hold(Key key, int ticks) {
        app->handle(KeyChanged{key, true});
        run(ticks);
        app->handle(KeyChanged{key, false});
    }
    void hold(MouseButton button, Vec2 point, int ticks) {
        app->handle(MouseButtonChanged{button, true, point});
        run(ticks);
        app->handle(MouseButtonChanged{button, false, point});
    }

    const World& world() { return app->simulation().world(); }
    Vec2 position_of(Entity entity) { return world().get<Transform>(entity).position; }
    /// Where a point of the world is in the window.
    Vec2 seen(Vec2 point) { return view_at(world(), {{1280, 720}}, {}).world_to_window(point); }

    std::vector<std::pair<Entity, Vec2>> bodies() {
        std::vector<std::pair<Entity, Vec2>> all;
        for (const Entity body : world().query<Entity, With<RigidBody>>())
            all.emplace_back(body, position_of(body));
        return all;
    }
    int count_moved(const std::vector<std::pair<Entity, Vec2>>& before, float further_than) {
        return static_cast<int>(std::ranges::count_if(before, [&](const auto& body) {
            return distance(position_of(body.first), body.second) > further_than;
        }));
    }
    int broken_joints() {
        int count = 0;
        for (const Joint& joint : world().query<const Joint>()) count += joint.broken ? 1 : 0;
        return count;
    }

    std::vector<std::string> complaints;
    const LogSink sink{[this](LogLevel level, std::string_view line) {
        if (level >= LogLevel::warning) complaints.emplace_back(line);
    }};
    std::string first_scene = "pyramid";
    std::optional<App> app;
};

TEST_F(Playground, ThePyramidIsKnockedDownAndStandsAgainAfterARewind) {
    start();
    const auto built = bodies();
    ASSERT_EQ(built.size(), 136U);
    run(120);
    EXPECT_EQ(count_moved(built, 8), 0);
    const auto standing = bodies();

    hold(Key::space, 60);
    hold(MouseButton::right, seen({110, 240}), 120);
    EXPECT_GT(count_moved(standing, 30), 100);

    hold(Key::r, 90);
    EXPECT_TRUE(app->rewinding());
    EXPECT_EQ(bodies().size(), standing.size());
    EXPECT_EQ(count_moved(standing, 0), 0);
    run(120);
    EXPECT_EQ(count_moved(standing, 0.1F), 0);
}

TEST_F(Playground, ThePointerDragsABodyAndLetsItGo) {
    start();
    run(30);
    const auto before = bodies();
    const auto [top, place] =
        *std::ranges::min_element(before, {}, [](const auto& body) { return body.second.y; });
    const Vec2 goal{-300, -200};
    app->handle(MouseButtonChanged{MouseButton::left, true, seen(place)});
    run(1);
    app->handle(PointerMoved{seen(goal)});
    run(60);
    EXPECT_LT(distance(position_of(top), goal), 3);
    EXPECT_EQ(count_moved(before, 8), 1);

    app->handle(MouseButtonChanged{MouseButton::left, false, seen(goal)});
    run(120);
    EXPECT_NEAR(position_of(top).y, 265, 1);
}

TEST_F(Playground, OneFingerWrecksRewindsAndChangesTheScene) {
    start();
    run(120);
    test::must(app->take_picture());  // The buttons are where they were last drawn.
    const auto standing = bodies();
    hold(MouseButton::left, seen({-170, 200}), 60);
    EXPECT_GT(count_moved(standing, 30), 5);
    hold(MouseButton::left, {1200, 690}, 30);
    EXPECT_EQ(count_moved(standing, 0), 0);

    run(2);
    hold(MouseButton::left, {780, 30}, 0);
    run(30);
    EXPECT_FALSE(app->rewinding());
    EXPECT_EQ(app->simulation().scenes().current(), "bridge");
}

TEST_F(Playground, TheBridgeHoldsUntilItIsShotAt) {
    start();
    hold(Key::digit4, 300);
    ASSERT_EQ(app->simulation().scenes().current(), "bridge");
    EXPECT_EQ(broken_joints(), 0);
    hold(Key::space, 180);
    EXPECT_GT(broken_joints(), 0);
}

TEST_F(Playground, TheCarDrivesOverTheHillsAndTheCameraFollows) {
    start({"--scene=car"});
    Entity chassis;
    for (const Joint& joint : world().query<const Joint, With<WheelJoint>>()) chassis = joint.a;
    hold(Key::d, 2400);
    EXPECT_GT(position_of(chassis).x, 11'000);
    EXPECT_TRUE((Rect{{}, {1280, 720}}.contains(seen(position_of(chassis)))));
}

TEST_F(Playground, ACannonBallThatIsHeldCanMakeWayForNewOnes) {
    start();
    hold(Key::space, 1);
    run(3);
    const auto [ball, place] = bodies().back();
    app->handle(MouseButtonChanged{MouseButton::left, true, seen(place)});
    run(1);
    ASSERT_EQ(world().query<const MouseJoint>().count(), 1U);
    hold(Key::space, 240);
    EXPECT_FALSE(world().alive(ball));
    EXPECT_TRUE(world().query<const MouseJoint>().empty());
}

class EveryScene : public Playground, public testing::WithParamInterface<const char*> {};

TEST_P(EveryScene, HasABotThatGrabsAndATickThatRepeats) {
    start({std::string("--scene=") + GetParam(), "--bot"});
    EXPECT_EQ(app->simulation().scenes().current(), GetParam());
    run(100);
    ASSERT_EQ(world().query<const MouseJoint>().count(), 1U);
    for (const auto [joint, grip] : world().query<const Joint, const MouseJoint>())
        EXPECT_GT(length(joint.force), 0);
    run(200);
    const std::uint64_t hash = app->simulation().hash();
    ASSERT_TRUE(app->seek(95));
    run(205);
    EXPECT_EQ(app->simulation().hash(), hash);
}

TEST_P(EveryScene, TakesWildPlayWithoutAComplaint) {
    start({std::string("--scene=") + GetParam()});
    Random random(5);
    for (int i = 0; i < 30; ++i) {
        const auto all = bodies();
        app->handle(MouseButtonChanged{MouseButton::left, true, seen(random.pick(all).second)});
        run(1);
        const Vec2 point = random.point_in({{-200, -200}, {1680, 1120}});
        app->handle(PointerMoved{point});
        hold(random.chance(0.2F) ? Key::r : Key::space, random.integer(2, 30));
        hold(MouseButton::right, point, 2);
        app->handle(MouseButtonChanged{MouseButton::left, false, point});
        run(2);
    }
    // The lowest ground of any scene is at 290.
    for (const auto& [body, position] : bodies()) EXPECT_LT(position.y, 292) << body.index;
}

INSTANTIATE_TEST_SUITE_P(Playground, EveryScene,
                         testing::Values("pyramid", "tumbler", "ragdolls", "bridge", "car"),
                         [](const auto& scene) { return std::string(scene.param); });

}  // namespace
}  // namespace loam
