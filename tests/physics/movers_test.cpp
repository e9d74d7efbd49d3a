// Movers among bodies.

#include "yard.hpp"

namespace loam::test {
namespace {

struct Walker : Yard {
    Entity hero;

    explicit Walker(Vec2 feet, bool whole_pixels = false)
        : hero(world().spawn(Transform{feet}, Collider{.size = {8, 14}, .offset = {0, -7}},
                             Mover{.whole_pixels = whole_pixels})) {}

    Mover& mover() { return world().get<Mover>(hero); }
    /// Returns in how many of the steps it was on the ground.
    int walk(float speed, int ticks) {
        int grounded = 0;
        for (int tick = 0; tick < ticks; ++tick) {
            mover().velocity = {speed, mover().velocity.y + 900 * Time::dt};
            run();
            grounded += mover().on_ground ? 1 : 0;
        }
        return grounded;
    }
};

TEST(Mover, StandsOnABodyAndRidesIt) {
    for (const bool whole : {false, true}) {
        for (const Vec2 velocity : {Vec2{45, 0}, Vec2{-20, 70}, Vec2{10, -70}}) {
            Walker walker({0, -1}, whole);
            const Entity lift = walker.world().spawn(Transform{{0, 4}}, Collider{.size = {40, 8}},
                                                     RigidBody{.kind = BodyKind::kinematic});
            walker.walk(0, 10);
            ASSERT_EQ(walker.mover().ground, lift);
            walker.world().get<RigidBody>(lift).velocity = velocity;
            EXPECT_EQ(walker.walk(0, 120), 120);
            EXPECT_THAT(walker.position(walker.hero),
                        is_near(velocity * 2.0F, whole ? 1.5F : 0.1F));
        }
    }
}

TEST(Mover, PushesACrateAtItsOwnPaceButNoSafeAndNotIntoAWall) {
    for (const bool whole : {false, true}) {
        Walker walker({0, 0}, whole);
        walker.floor();
        walker.world().spawn(Transform{{205, 0}}, Collider{.size = {10, 100}});
        const Entity crate = walker.box({30, -8});
        const Entity safe = walker.box({-30, -8}, {.mass = 20});
        walker.walk(0, 60);
        ASSERT_TRUE(walker.body(crate).asleep);
        walker.walk(60, 120);
        EXPECT_GT(walker.position(walker.hero).x, 105);
        EXPECT_NEAR(walker.position(crate).x, walker.position(walker.hero).x + 12, 1.5);
        EXPECT_NEAR(walker.rotation(crate), 0, 0.05);
        walker.walk(60, 180);
        EXPECT_THAT(walker.position(crate), is_near(Vec2(192, -8), 0.3F));
        EXPECT_TRUE(walker.mover().wall_on_right);
        walker.walk(-60, 300);
        EXPECT_NEAR(walker.position(safe).x, -30, 0.3);
    }
}

TEST(Mover, ThatGathersSpeedKeepsThePaceOfWhatItPushes) {
    for (const float radius : {0.0F, 4.0F}) {
        Walker walker({0, 0});
        walker.world().resource<Physics>().gravity.y = 900;
        walker.world().get<Collider>(walker.hero).radius = radius;
        walker.floor();
        const Entity crate = walker.box({13, -8});
        for (int tick = 0; tick < 180; ++tick)
            walker.walk(std::min(walker.mover().velocity.x + 14, 100.0F), 1);
        EXPECT_GT(walker.position(crate).x, 240) << radius;
    }
}

TEST(Mover, SeenFromAbovePushesAlikeInEveryDirection) {
    for (const float radius : {0.0F, 5.0F}) {
        for (const Vec2 way : {Vec2{1, 0}, Vec2{0, 1}, Vec2{0, -1}}) {
            Yard yard(weightless);
            const Entity hero = yard.world().spawn(
                Transform{}, Collider{.size = {10, 10}, .radius = radius}, Mover{});
            const Entity crate =
                yard.box(way * 15, {.fixed_rotation = true}, Joint{}, MotorJoint{.max_force = 40});
            for (int tick = 0; tick < 120; ++tick) {
                yard.world().get<Mover>(hero).velocity = way * 60;
                yard.run();
            }
            EXPECT_THAT(yard.position(crate), is_near(way * 131, 4.0F)) << radius;
        }
    }
}

TEST(Mover, FallsNoFasterForStandingOnWhatFalls) {
    Walker walker({0, -2});
    walker.world().resource<Physics>().gravity.y = 900;
    const Entity chip = walker.world().spawn(Transform{}, Collider{.size = {4, 4}}, RigidBody{});
    walker.walk(0, 30);
    EXPECT_NEAR(walker.body(chip).velocity.y, 450, 30);
}

TEST(Mover, NeverEndsUpInsideACrateThatFallsOnIt) {
    Walker walker({0, 0});
    walker.floor();
    const Entity crate =
        walker.world().spawn(Transform{{0, -80}}, Collider{.size = {32, 32}}, RigidBody{});
    walker.walk(0, 90);
    EXPECT_EQ(walker.diary().hits.at(0).other(crate), walker.hero);
    EXPECT_FALSE(probe(walker.world(), walker.hero, {}));
}

TEST(Mover, TipsASeesawAndWalksUpIt) {
    Walker walker({-40, -40});
    const Entity plank = walker.world().spawn(Transform{{0, -20}}, Collider{.size = {120, 4}},
                                              RigidBody{.angular_damping = 1}, Joint{},
                                              RevoluteJoint{.limits = {-0.3F, 0.3F}});
    walker.walk(0, 20);
    EXPECT_EQ(walker.walk(0, 160), 160);
    EXPECT_NEAR(walker.rotation(plank), -0.3F, 0.02);
    EXPECT_EQ(walker.walk(40, 120), 120);
    EXPECT_EQ(walker.walk(0, 120), 120);
    EXPECT_NEAR(walker.rotation(plank), 0.3F, 0.02);
    EXPECT_NEAR(walker.position(walker.hero).x, 40, 8);
}

TEST(Mover, CrossesARopeBridgeWhichSagsUnderIt) {
    Walker walker({-10, 0});
    World& world = walker.world();
    for (const float x : {-50.0F, 170.0F})
        world.spawn(Transform{{x, 10}}, Collider{.size = {100, 20}});
    Entity last;
    for (int plank = 0; plank < 10; ++plank) {
        const Entity next =
            world.spawn(Transform{{plank * 12 + 6, 2}}, Collider{.size = {12, 4}, .radius = 2},
                        RigidBody{.damping = 1});
        world.spawn(Transform{{plank * 12, 2}}, Joint{last, next}, RevoluteJoint{});
        last = next;
    }
    world.spawn(Transform{{120, 2}}, Joint{.b = last}, RevoluteJoint{});
    walker.mover().step_height = 3;
    walker.walk(0, 60);
    EXPECT_GT(walker.walk(60, 70), 60);
    EXPECT_GT(walker.position(walker.hero).y, 0.5F);
    walker.walk(60, 90);
    EXPECT_THAT(walker.position(walker.hero), is_near(Vec2(150, 0), 3.0F));
}

TEST(Mover, WalksOverPolygonsAndChainsAndSlidesOffWhatIsTooSteep) {
    Walker walker({0, 0});
    World& world = walker.world();
    walker.floor();
    world.spawn(Transform{{60, 0}}, Collider{}, PolygonShape{{{-40, 0}, {0, -30}, {40, 0}}});
    world.spawn(Transform{{160, 0}}, Collider{}, ChainShape{{{-40, 0}, {0, -20}, {40, 0}}});
    const Entity spire =
        world.spawn(Transform{{240, 0}}, Collider{}, PolygonShape{{{-10, 0}, {0, -80}, {10, 0}}});
    walker.walk(0, 1);
    EXPECT_EQ(walker.walk(60, 60), 60);
    EXPECT_THAT(walker.position(walker.hero), is_near(Vec2(60, -30), 0.1F));
    EXPECT_EQ(walker.walk(60, 100), 100);
    EXPECT_THAT(walker.position(walker.hero), is_near(Vec2(160, -20), 0.1F));
    walker.walk(60, 100);
    EXPECT_THAT(walker.position(walker.hero), is_near(Vec2(226, 0), 0.1F));
    EXPECT_EQ(probe(world, walker.hero, {3, 0}), spire);

    world.get<Transform>(walker.hero).position = {233, -70};
    EXPECT_EQ(walker.walk(0, 15), 0);
    walker.walk(0, 30);
    EXPECT_THAT(walker.position(walker.hero), is_near(Vec2(226, 0), 1.0F));
}

TEST(Mover, BumpsItsHeadOnATurnedBodyAndARoundOneGlidesAlongIt) {
    Yard yard(weightless);
    World& world = yard.world();
    world.spawn(Transform{{}, pi / 4}, Collider{.size = {200, 10}},
                RigidBody{.kind = BodyKind::fixed});
    const Entity box =
        world.spawn(Transform{{0, 50}}, Collider{.size = {8, 8}}, Mover{.velocity = {0, -600}});
    const Entity ball =
        world.spawn(Transform{{-30, 50}}, Collider{.radius = 4}, Mover{.velocity = {0, -300}});
    yard.run(20);
    EXPECT_THAT(yard.position(box), is_near(Vec2(0, 8 + 5 * std::sqrt(2.0F)), 0.05F));
    EXPECT_TRUE(world.get<Mover>(box).on_ceiling);
    EXPECT_NEAR(yard.position(ball).y - yard.position(ball).x, 9 * std::sqrt(2.0F), 0.05);
    EXPECT_LT(yard.position(ball).x, -40);
}

}  // namespace
}  // namespace loam::test
