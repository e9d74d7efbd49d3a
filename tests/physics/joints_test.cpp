#include "yard.hpp"

#include <loam/ecs/prefab.hpp>

namespace loam::test {
namespace {

/// The most by which a chain of 50 links with a weight at its end gets longer.
float stretch_of_chain(float weight, Vec2 way) {
    constexpr int links = 50;
    constexpr float link = 16;
    Yard yard({.sleep = false});
    World& world = yard.world();
    std::vector<Entity> bodies;
    for (int index = 0; index <= links; ++index) {
        const Entity last = bodies.empty() ? Entity{} : bodies.back();
        bodies.push_back(world.spawn(Transform{way * (index + 0.5) * link, atan2(way.y, way.x)},
                                     Collider{.size = {link, index < links ? 4 : link}, .mask = 0},
                                     RigidBody{.mass = index < links ? 1 : weight}));
        world.spawn(Transform{way * index * link}, Joint{last, bodies.back()}, RevoluteJoint{});
    }
    float most = 0;
    for (int tick = 0; tick < 600; ++tick) {
        yard.run();
        Vec2 end{};
        float gaps = 0;
        for (const Entity body : bodies) {
            const Vec2 half = direction(yard.rotation(body)) * (link / 2);
            gaps += distance(end, yard.position(body) - half);
            end = yard.position(body) + half;
        }
        most = std::max(most, gaps / (links * link));
    }
    return most;
}

TEST(Joint, AChainOfFiftyLinksWithAHeavyEndStretchesByUnderTwoPercent) {
    for (const float weight : {10.0F, 100.0F}) {
        EXPECT_LT(stretch_of_chain(weight, {0, 1}), 0.02F) << weight;
        EXPECT_LT(stretch_of_chain(weight, {1, 0}), 0.02F) << weight;
    }
}

TEST(DistanceJoint, IsARodARopeASpringOrAWinch) {
    Yard yard({.sleep = false});
    const auto hang = [&](float x, DistanceJoint kind) {
        const Entity bob = yard.ball({x, 50}, {.mass = 2});
        yard.world().spawn(Transform{{x, 0}}, Joint{.b = bob}, kind);
        return bob;
    };
    const Entity rod = hang(0, {});
    const Entity rope = hang(100, {.limits = {.upper = 80}});
    const Entity spring = hang(200, {.spring = {1, 1}});
    const Entity winch = hang(300, {.motor = {-5, 5000}, .limits = {.lower = 20}});
    const Entity free = hang(400, {.spring = {2, 0}});
    yard.run(15);
    EXPECT_NEAR(yard.position(rope).y, 60, 0.3);
    EXPECT_NEAR(yard.position(free).y, 50 + 2 * usual_gravity / (4 * tau * tau), 0.25);
    yard.run(165);
    EXPECT_NEAR(yard.position(rod).y, 50, 0.02);
    EXPECT_NEAR(yard.position(rope).y, 80, 0.02);
    EXPECT_NEAR(yard.position(spring).y, 50 + usual_gravity / (tau * tau), 0.05);
    EXPECT_NEAR(yard.position(winch).y, 35, 0.3);
    yard.run(300);
    EXPECT_NEAR(yard.position(winch).y, 20, 0.1);
}

TEST(RevoluteJoint, HasLimitsAMotorOfLimitedTorqueAndASpring) {
    Yard yard;
    const auto arm = [&](float y, RevoluteJoint kind) {
        const Entity body = yard.world().spawn(Transform{{20, y}}, Collider{.size = {40, 4}},
                                               RigidBody{.mass = 1, .angular_damping = 2});
        return std::pair(body, yard.world().spawn(Transform{{0, y}}, Joint{.b = body}, kind));
    };
    const float load = usual_gravity * 20;
    const auto [limited, stop] = arm(0, {.limits = {-1.0F, 0.5F}});
    const Entity driven = arm(100, {.motor = {-0.5F, load * 2}}).first;
    const Entity weak = arm(200, {.motor = {-0.5F, load / 2}}).first;
    const Entity sprung = arm(300, {.spring = {10, 1}}).first;
    yard.run(240);
    EXPECT_NEAR(yard.rotation(limited), 0.5F, 0.01);
    EXPECT_NEAR(yard.world().get<Joint>(stop).torque, -load * cos(0.5F), load * 0.02);
    EXPECT_THAT(yard.world().get<Joint>(stop).force, is_near(Vec2(0, -usual_gravity), 5.0F));
    EXPECT_NEAR(yard.rotation(driven), -2, 0.06);
    EXPECT_GT(yard.rotation(weak), 0.9F);
    const float stiffness = (40 * 40 + 4 * 4) / 12.0F * 100 * tau * tau;
    EXPECT_NEAR(yard.rotation(sprung), load / stiffness, 0.002);
}

TEST(RevoluteJoint, CountsWholeTurnsForItsLimits) {
    Yard yard(weightless);
    const Entity away =
        yard.ball({}, {.angular_velocity = -2}, Joint{}, RevoluteJoint{.limits = {.upper = 0}});
    const Entity wound = yard.ball({50, 0}, {.angular_velocity = 5}, Joint{},
                                   RevoluteJoint{.limits = {-1.0F, 9.0F}});
    yard.run(300);
    EXPECT_NEAR(yard.world().get<Joint>(away).rotation, -10, 0.01);
    EXPECT_NEAR(yard.world().get<Joint>(wound).rotation, 9, 0.02);
}

TEST(PrismaticJoint, SlidesAlongItsAxisAloneAsFarAsItsLimit) {
    Yard yard;
    const Entity slider = yard.box({}, {.angular_velocity = 5}, Joint{},
                                   PrismaticJoint{.axis = {3, 4}, .limits = {.upper = 50}});
    const Entity lift =
        yard.box({100, 0}, {}, Joint{}, PrismaticJoint{.axis = {0, -1}, .motor = {20, 900}});
    yard.run(30);
    EXPECT_THAT(yard.position(slider), is_near(Vec2(0.6F, 0.8F) * (0.1F * usual_gravity), 0.5F));
    yard.run(90);
    EXPECT_THAT(yard.position(slider), is_near(Vec2(30, 40), 0.05F));
    EXPECT_NEAR(yard.rotation(slider), 0, 1e-3);
    EXPECT_THAT(yard.position(lift), is_near(Vec2(100, -40), 0.1F));
}

TEST(WeldJoint, MovesTwoAsOneUntilItBreaks) {
    Yard yard(weightless);
    const Entity a = yard.box({0, 0}, {.mass = 1});
    const Entity b = yard.box({12, 0}, {.mass = 1});
    const Entity weld = yard.world().spawn(
        Transform{{6, 0}}, Joint{.a = a, .b = b, .break_force = 20000}, WeldJoint{});
    yard.world().get<RigidBody>(b).add_impulse({0, 40});
    yard.run(100);
    EXPECT_THAT(yard.position(b) - yard.position(a),
                is_near(direction(yard.rotation(a)) * 12.0F, 0.02F));
    EXPECT_NEAR(yard.rotation(a), yard.rotation(b), 0.002);
    EXPECT_NEAR(yard.body(a).angular_velocity, 240 / (2 * (256 / 6.0 + 36)), 0.03);
    EXPECT_TRUE(yard.diary().entered.empty() && yard.diary().breaks.empty());

    yard.world().get<RigidBody>(b).add_force(direction(yard.rotation(a)) * 50000.0F);
    yard.run(20);
    ASSERT_EQ(yard.diary().breaks.size(), 1U);
    EXPECT_EQ(yard.diary().breaks[0].joint, weld);
    EXPECT_TRUE(yard.world().get<Joint>(weld).broken);
}

TEST(Joint, BreaksUnderMoreThanItsForceOrTorqueAndLetsGo) {
    Yard yard;
    const auto hang = [&](float x, Joint joint) {
        joint.b = yard.box({x + 10, 0}, {.mass = 1});
        yard.world().spawn(Transform{{x, 0}}, joint, WeldJoint{});
        return joint.b;
    };
    const Entity strong =
        hang(0, {.break_force = usual_gravity * 2, .break_torque = usual_gravity * 20});
    const Entity pulled = hang(100, {.break_force = usual_gravity * 0.9F});
    const Entity twisted = hang(200, {.break_torque = usual_gravity * 9});
    yard.run(60);
    EXPECT_NEAR(yard.position(strong).y, 0, 0.1);
    EXPECT_GT(yard.position(pulled).y, 100);
    EXPECT_GT(yard.position(twisted).y, 100);
    EXPECT_EQ(yard.diary().breaks.size(), 2U);
}

TEST(WheelJoint, CarriesACarAndDrivesIt) {
    Yard yard;
    yard.floor();
    const Entity chassis =
        yard.world().spawn(Transform{{0, -18}}, Collider{.size = {48, 10}}, RigidBody{});
    std::vector<Entity> wheels;
    for (const float x : {-18.0F, 18.0F})
        wheels.push_back(
            yard.ball({x, -8}, {}, Joint{.a = chassis}, WheelJoint{.motor = {0, 2000}}));
    yard.run(120);
    ASSERT_TRUE(yard.body(chassis).asleep);
    EXPECT_NEAR(yard.position(chassis).y, -17, 0.7);
    for (const Entity wheel : wheels) yard.world().get<WheelJoint>(wheel).motor.speed = 15;
    yard.run(240);
    EXPECT_NEAR(yard.body(chassis).velocity.x, 15 * 8, 1);
    EXPECT_NEAR(yard.position(wheels[1]).x - yard.position(chassis).x, 18, 0.2);
}

TEST(MotorJoint, BrakesLikeAFloorOrLeadsToAPose) {
    Yard yard(weightless);
    const Entity puck =
        yard.ball({}, {.velocity = {60, 80}, .mass = 1}, Joint{}, MotorJoint{.max_force = 50});
    const Entity led = yard.box({0, 300}, {.mass = 1}, Joint{}, MotorJoint{9000, 90000, {3, 1}});
    yard.run();
    yard.world().get<Joint>(led).anchor_a = Vec2{50, 320};
    yard.world().get<Joint>(led).angle = 1;
    yard.run(200);
    EXPECT_THAT(yard.position(puck), is_near(Vec2(60, 80), 0.5F));
    EXPECT_THAT(yard.position(led), is_near(Vec2(50, 320), 0.1F));
    EXPECT_NEAR(yard.rotation(led), 1, 0.01);
}

TEST(MouseJoint, DragsASleeperByThePointThatItHolds) {
    Yard yard;
    yard.floor();
    const Entity box = yard.box({0, -8}, {.angular_damping = 4});
    yard.run(60);
    const Entity hand = yard.world().spawn(Joint{.b = box}, MouseJoint{.target = {6, -14}});
    yard.run();
    yard.world().get<MouseJoint>(hand).target = {100, -100};
    yard.run(400);
    EXPECT_THAT(yard.position(box), is_near(Vec2(100, -100 + std::sqrt(72.0F)), 1.0F));
    yard.world().destroy(hand);
    yard.run(120);
    EXPECT_GT(yard.position(box).y, -12);
}

TEST(Joint, ComesFromAPrefabWhereverThatIsSpawned) {
    const Prefab lamp = must(Prefab::parse(R"({"entities": [
        {"id": "hook", "Transform": {}, "Collider": {"size": [4, 4]}},
        {"id": "lamp", "parent": "hook", "Transform": {}, "LocalTransform": {"position": [40, 0]},
         "Collider": {}, "PolygonShape": {"points": [[0, -4], [4, 2], [-4, 2]]},
         "RigidBody": {"damping": 2}, "PhysicsMaterial": {"density": 3}},
        {"parent": "hook", "Transform": {}, "LocalTransform": {"position": [10, 0]},
         "Joint": {"a": "hook", "b": "lamp"}, "RevoluteJoint": {"limits": {"lower": -1}}}]})",
                                           "lamp"));
    Yard yard;
    lamp.spawn(yard.world(), Transform{{300, 100}});
    yard.run(600);
    for (const Entity body : yard.world().query<Entity, With<RigidBody>>())
        EXPECT_THAT(yard.position(body), is_near(Vec2(310, 130), 1.0F));
    EXPECT_EQ(yard.world().query<With<RigidBody>>().count(), 1U);
}

}  // namespace
}  // namespace loam::test
