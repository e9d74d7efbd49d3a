// Events, layers, triggers and one-way platforms.

#include "yard.hpp"

#include <loam/sim/overlays.hpp>

namespace loam::test {
namespace {

TEST(Events, TellOfALandingOnceWithItsImpulseAndOfLeavingAgain) {
    Yard yard;
    const Entity floor = yard.floor();
    // Its two feet are pieces of one outline.
    const Entity arch = yard.world().spawn(
        Transform{{0, -40}}, Collider{},
        PolygonShape{{{-12, -9}, {12, -9}, {12, 0}, {6, 0}, {6, -4}, {-6, -4}, {-6, 0}, {-12, 0}}},
        RigidBody{.mass = 2});
    yard.run(120);
    const Diary& diary = yard.diary();
    ASSERT_TRUE(yard.body(arch).asleep);
    ASSERT_EQ(diary.entered.size(), 1U);
    ASSERT_EQ(diary.hits.size(), 1U);
    EXPECT_TRUE(diary.exited.empty());
    const float speed = std::sqrt(2 * usual_gravity * 40);
    EXPECT_EQ(diary.hits[0].other(arch), floor);
    EXPECT_NEAR(diary.hits[0].speed, speed, 5);
    EXPECT_NEAR(diary.hits[0].impulse, 2 * speed, 25);
    EXPECT_NEAR(diary.hits[0].point.y, 0, 1);
    EXPECT_THAT(diary.entered[0].normal, is_near(Vec2(0, -1), 1e-3F));

    const std::span<const Contact> contacts = yard.world().resource<Colliders>().contacts();
    ASSERT_EQ(contacts.size(), 1U);
    EXPECT_NEAR(yard.world().resource<Bodies>().impulse_between(arch, floor),
                2 * usual_gravity * Time::dt, 0.2);

    yard.world().destroy(arch);
    yard.run();
    ASSERT_EQ(diary.exited.size(), 1U);
    EXPECT_EQ(diary.exited[0].other(floor), arch);
    EXPECT_TRUE(yard.world().resource<Colliders>().contacts().empty());
}

TEST(Layers, LetBodiesPassUnlessEachMaskHasTheOther) {
    Yard yard;
    yard.world().spawn(Transform{{0, 8}}, Collider{.size = {400, 16}, .layer = 1, .mask = 1 | 4});
    const auto drop = [&](float x, std::uint32_t layer, std::uint32_t mask) {
        return yard.world().spawn(Transform{{x, -20}},
                                  Collider{.radius = 5, .layer = layer, .mask = mask}, RigidBody{});
    };
    const std::array balls{drop(0, 4, 1), drop(50, 2, 1), drop(100, 4, 2)};
    yard.run(90);
    EXPECT_LT(yard.position(balls[0]).y, 0);
    EXPECT_GT(yard.position(balls[1]).y, 100);
    EXPECT_GT(yard.position(balls[2]).y, 100);
}

TEST(Groups, KeepTheirBodiesFromTouchingEachOtherOnly) {
    Yard yard;
    const Entity floor = yard.floor();
    const Entity lower = yard.box({0, -8}, {.can_sleep = false, .group = 1, .mass = 1});
    const Entity upper = yard.box({0, -24}, {.group = 2, .mass = 2});
    yard.run(60);
    EXPECT_NEAR(yard.world().resource<Bodies>().impulse_between(floor, lower),
                3 * usual_gravity * Time::dt, 0.1);
    yard.world().get<RigidBody>(upper).group = 1;
    yard.run(60);
    EXPECT_NEAR(yard.position(upper).y, -8, 0.1);
}

TEST(Trigger, HearsABodyComeAndGoAtAnySpeedAndStopsNone) {
    for (const float speed : {100.0F, 9600.0F}) {
        Yard yard(weightless);
        const Entity gate =
            yard.world().spawn(Transform{{50, 0}}, Collider{.size = {2, 40}, .trigger = true});
        const Entity ball = yard.ball({}, {.velocity = {speed, 0}});
        yard.run(60);
        EXPECT_EQ(yard.body(ball).velocity.x, speed);
        ASSERT_EQ(yard.diary().entered.size(), 1U);
        EXPECT_EQ(yard.diary().entered[0].other(ball), gate);
        EXPECT_EQ(yard.diary().exited.size(), 1U);
    }
}

TEST(Trigger, ThatIsFastOrAPolygonMeetsBodiesAndMovers) {
    Yard yard(weightless);
    World& world = yard.world();
    const Entity crate = yard.box({100, 0});
    const Entity shot = world.spawn(Transform{}, Collider{.radius = 1, .trigger = true},
                                    MovingPlatform{.velocity = {9000, 0}});
    const Entity spikes = world.spawn(Transform{{100, 100}}, Collider{.trigger = true},
                                      PolygonShape{{{0, -9}, {3, 9}, {-3, 9}}});
    const Entity hero =
        world.spawn(Transform{{0, 100}}, Collider{.size = {4, 4}}, Mover{.velocity = {9000, 0}});
    yard.run(3);
    ASSERT_EQ(yard.diary().entered.size(), 2U);
    EXPECT_EQ(yard.diary().entered[0].other(shot), crate);
    EXPECT_EQ(yard.diary().entered[1].other(hero), spikes);
    EXPECT_EQ(yard.diary().exited.size(), 2U);
}

TEST(OneWay, LetsABodyRiseThroughAndCatchesItOnTop) {
    for (const float speed : {200.0F, 260.0F, 700.0F}) {
        Yard yard;
        yard.world().spawn(Transform{{0, 2}}, Collider{.size = {200, 4}, .one_way = true});
        const std::array bodies{yard.box({-40, 40}, {.velocity = {0, -speed}}),
                                yard.ball({40, 40}, {.velocity = {0, -speed}})};
        // This one does not clear it.
        const Entity weak = yard.box({0, 40}, {.velocity = {0, -168}});
        yard.run(400);
        for (const Entity body : bodies) EXPECT_NEAR(yard.position(body).y, -8, 0.1) << speed;
        EXPECT_GT(yard.position(weak).y, 100);
    }
}

TEST(Kinematic, CarriesAndPushesWithoutBeingMoved) {
    Yard yard;
    World& world = yard.world();
    const Entity lift = world.spawn(Transform{{0, 4}}, Collider{.size = {60, 8}},
                                    RigidBody{.kind = BodyKind::kinematic, .velocity = {20, -10}});
    world.spawn(Transform{{200, 4}}, Collider{.size = {60, 8}},
                MovingPlatform{.velocity = {20, -10}});
    const std::array boxes{yard.box({0, -8}, {.mass = 500}), yard.box({200, -8})};
    yard.run(120);
    EXPECT_THAT(yard.position(lift), is_near(Vec2(40, -16), 1e-3F));
    EXPECT_THAT(yard.position(boxes[0]), is_near(Vec2(39, -28), 1.0F));
    EXPECT_THAT(yard.position(boxes[1]), is_near(Vec2(239, -28), 1.0F));
}

TEST(Overlays, HaveLinesForShapesContactsAndJoints) {
    Yard yard;
    yard.floor();
    yard.box({0, -8});
    yard.world().spawn(Transform{{50, -70}}, Joint{.b = yard.ball({50, -40})}, RevoluteJoint{});
    yard.run(5);
    std::map<std::string, std::vector<Vec2>> starts;
    for (const Overlay& overlay : overlays_of(yard.world()))
        overlay.draw(
            yard.world(), {{-100, -100}, {200, 200}},
            [&](Vec2 from, Vec2 /*to*/, Color /*color*/) { starts[overlay.name].push_back(from); });
    EXPECT_THAT(starts["Shapes"], testing::Contains(is_near(Vec2(-8, -16), 0.1F)));
    EXPECT_THAT(starts["Contacts"], testing::Contains(is_near(Vec2(8, 0), 0.1F)));
    EXPECT_THAT(starts["Joints"], testing::Contains(is_near(Vec2(50, -70), 0.1F)));
}

}  // namespace
}  // namespace loam::test
