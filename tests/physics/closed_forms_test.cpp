// Motions whose outcome a formula gives.

#include "yard.hpp"

namespace loam::test {
namespace {

TEST(ClosedForm, FreeFall) {
    Yard yard;
    const Entity stone = yard.box({}, {.velocity = {30, -100}});
    const Entity feather = yard.box({100, 0}, {.gravity_scale = 0.25F});
    yard.run(120);
    // Each substep moves by its final velocity, which is ahead by half a substep.
    const float lead = usual_gravity * 2 * Time::dt / 8;
    EXPECT_THAT(yard.position(stone), is_near(Vec2(60, -200 + 2 * usual_gravity + lead), 0.01F));
    EXPECT_THAT(yard.body(stone).velocity, is_near(Vec2(30, -100 + 2 * usual_gravity), 0.01F));
    EXPECT_NEAR(yard.body(feather).velocity.y, usual_gravity / 2, 0.01);
}

TEST(ClosedForm, DampingIsExponential) {
    Yard yard(weightless);
    const Entity box = yard.box(
        {}, {.velocity = {100, 0}, .angular_velocity = 10, .damping = 1, .angular_damping = 2});
    yard.run(60);
    EXPECT_NEAR(yard.body(box).velocity.x, 100 * std::exp(-1), 0.2);
    EXPECT_NEAR(yard.body(box).angular_velocity, 10 * std::exp(-2), 0.02);
}

TEST(ClosedForm, ForcesActForOneStepAndImpulsesAtOnce) {
    Yard yard(weightless);
    const Entity box = yard.box({}, {.mass = 2});
    const Entity upright = yard.box({100, 0}, {.fixed_rotation = true, .mass = 2});
    const float inertia = 2 * 16 * 16 / 6.0F;
    for (const Entity each : {box, upright}) {
        yard.world().get<RigidBody>(each).add_impulse({6, 0}, {0, -8});
        yard.world().get<RigidBody>(each).add_force({0, 120}, {4, 0});
    }
    yard.run(3);
    EXPECT_THAT(yard.body(box).velocity, is_near(Vec2(3, 1), 1e-4F));
    EXPECT_NEAR(yard.body(box).angular_velocity, (48 + 8) / inertia, 1e-4);
    EXPECT_EQ(yard.body(upright).angular_velocity, 0);
}

TEST(ClosedForm, APendulumsPeriod) {
    Yard yard({.sleep = false});
    constexpr float length = 100;
    constexpr float amplitude = 0.2F;
    const Entity bob = yard.ball(rotated({0, length}, amplitude));
    yard.world().spawn(Transform{}, Joint{.b = bob}, RevoluteJoint{});
    std::vector<float> crossings;
    float widest = 0;
    for (int tick = 0; tick < 1500; ++tick) {
        const float before = yard.position(bob).x;
        yard.run();
        const float now = yard.position(bob).x;
        if (before < 0 && now >= 0)
            crossings.push_back((static_cast<float>(tick) + before / (before - now)) * Time::dt);
        if (tick > 1250) widest = std::max(widest, now);
    }
    const float arm = length + 8 * 8 / 2.0F / length;
    const float period = tau * std::sqrt(arm / usual_gravity) * (1 + amplitude * amplitude / 16);
    ASSERT_GT(crossings.size(), 5U);
    EXPECT_NEAR((crossings[5] - crossings[0]) / 5, period, period * 0.002);
    EXPECT_GT(widest, 0.95F * length * sin(amplitude));
}

/// How far a box or a ball has gone down a slope in two seconds.
float run_down_slope(float angle, Collider collider, PhysicsMaterial material) {
    Yard yard({.sleep = false});
    yard.world().spawn(Transform{rotated({0, 50}, angle), angle}, Collider{.size = {4000, 100}},
                       RigidBody{.kind = BodyKind::fixed}, material);
    const Vec2 start = rotated({0, -8}, angle);
    const Entity body =
        yard.world().spawn(Transform{start, angle}, collider, RigidBody{}, material);
    yard.run(120);
    return distance(yard.position(body), start);
}

TEST(ClosedForm, ABoxStartsToSlideWhereTheGradientPassesItsFriction) {
    for (const float friction : {0.2F, 0.6F, 0.9F}) {
        const float limit = std::atan(friction);
        const Collider slab{.size = {48, 16}};
        EXPECT_LT(run_down_slope(limit - radians(0.5F), slab, {.friction = friction}), 0.2F);
        const float angle = limit + radians(1);
        const float expected = 2 * usual_gravity * (sin(angle) - friction * cos(angle));
        EXPECT_NEAR(run_down_slope(angle, slab, {.friction = friction}), expected, expected * 0.06);
    }
}

TEST(ClosedForm, ABallRollsAsADiscDoesUnlessItsResistanceHoldsIt) {
    const float expected = 2 * usual_gravity * sin(0.3F) * 2 / 3;
    EXPECT_NEAR(run_down_slope(0.3F, {.radius = 8}, {}), expected, expected * 0.01);
    EXPECT_LT(run_down_slope(0.09F, {.radius = 8}, {.rolling_resistance = 0.1F}), 0.5F);
    EXPECT_GT(run_down_slope(0.13F, {.radius = 8}, {.rolling_resistance = 0.1F}), 5);
}

TEST(ClosedForm, ABounceReachesTheSquareOfItsRestitution) {
    for (const float restitution : {0.3F, 0.7F, 1.0F}) {
        Yard yard;
        yard.floor();
        const PhysicsMaterial rubber{.restitution = restitution};
        const std::array bodies{yard.ball({0, -208}, {}, rubber), yard.box({50, -208}, {}, rubber)};
        while (yard.body(bodies[0]).velocity.y >= 0) yard.run();
        while (yard.body(bodies[0]).velocity.y < 0) yard.run();
        for (const Entity body : bodies) {
            EXPECT_NEAR(-8 - yard.position(body).y, 200 * restitution * restitution, 4);
            EXPECT_NEAR(yard.rotation(body), 0, 0.02);
        }
    }
}

TEST(ClosedForm, ACollisionKeepsMomentumAndAnElasticOneEnergyToo) {
    for (const float restitution : {0.0F, 0.5F, 1.0F}) {
        Yard yard(weightless);
        const PhysicsMaterial material{.restitution = restitution};
        const Entity light = yard.ball({-40, 0}, {.velocity = {120, 0}, .mass = 1}, material);
        const Entity heavy = yard.ball({0, 0}, {.velocity = {-20, 0}, .mass = 3}, material);
        yard.run(40);
        const float common = (120 - 3 * 20) / 4.0F;
        EXPECT_NEAR(yard.body(light).velocity.x, common - restitution * 140 * 0.75F, 0.01);
        EXPECT_NEAR(yard.body(heavy).velocity.x, common + restitution * 140 * 0.25F, 0.01);
    }
}

TEST(ClosedForm, GlancingBlowsKeepLinearAndAngularMomentum) {
    Random random(5);
    for (int round = 0; round < 20; ++round) {
        Yard yard(weightless);
        const std::array bodies{
            yard.box({-30, random.real(-10, 10)},
                     {.velocity = {100, 0}, .angular_velocity = random.real(-3, 3), .mass = 1}),
            yard.box({0, 0}, {.angular_velocity = random.real(-3, 3), .mass = 4})};
        const auto momenta = [&] {
            std::pair<Vec2, float> sum{};
            for (const Entity entity : bodies) {
                const RigidBody& body = yard.body(entity);
                const Vec2 at = yard.position(entity);
                sum.first += body.velocity * body.mass;
                sum.second += body.mass * (at.x * body.velocity.y - at.y * body.velocity.x +
                                           256 / 6.0F * body.angular_velocity);
            }
            return sum;
        };
        const auto [linear, angular] = momenta();
        yard.run(40);
        ASSERT_FALSE(yard.diary().hits.empty());
        EXPECT_THAT(momenta().first, is_near(linear, 0.01F));
        EXPECT_NEAR(momenta().second, angular, 60);
    }
}

TEST(ClosedForm, AConveyorBringsABoxToItsSpeed) {
    Yard yard;
    yard.floor(PhysicsMaterial{.conveyor_speed = 50});
    const Entity box = yard.box({0, -8});
    yard.run(6);
    EXPECT_NEAR(yard.body(box).velocity.x, 0.6F * usual_gravity * 0.1F, 1);
    yard.run(60);
    EXPECT_NEAR(yard.body(box).velocity.x, 50, 0.01);
}

TEST(ClosedForm, ABodyFloatsAsDeepAsItsDensitySays) {
    Yard yard;
    yard.world().spawn(Transform{{0, 100}}, Collider{.size = {400, 200}, .trigger = true},
                       Buoyancy{.density = 2, .flow = {10, 0}});
    const auto raft = [&](float x, float density) {
        return yard.world().spawn(Transform{{x, -20}}, Collider{.size = {60, 16}}, RigidBody{},
                                  PhysicsMaterial{.density = density});
    };
    const std::array floats{raft(-170, 0.5F), raft(-100, 1.5F), yard.ball({-30, -20})};
    const Entity iron = raft(60, 8);
    yard.run(600);
    EXPECT_NEAR(yard.position(floats[0]).y, -4, 0.2);
    EXPECT_NEAR(yard.position(floats[1]).y, 4, 0.2);
    EXPECT_NEAR(yard.position(floats[2]).y, 0, 0.2);
    EXPECT_NEAR(yard.body(floats[0]).velocity.x, 10, 0.1);
    EXPECT_GT(yard.position(iron).y, 200);
}

TEST(ClosedForm, WindTakesALightBodyAlongSooner) {
    Yard yard(weightless);
    yard.world().spawn(Transform{}, Collider{.size = {2000, 200}, .trigger = true},
                       Wind{.velocity = {100, 0}, .drag = 1});
    const Entity plain = yard.box({});
    const Entity light = yard.box({0, 40}, {}, PhysicsMaterial{.density = 0.25F});
    const Entity outside = yard.box({0, 140});
    yard.run(60);
    EXPECT_NEAR(yard.body(plain).velocity.x, 100 * (1 - std::exp(-1)), 1);
    EXPECT_NEAR(yard.body(light).velocity.x, 100 * (1 - std::exp(-4)), 1);
    EXPECT_EQ(yard.body(outside).velocity.x, 0);
}

TEST(ClosedForm, AnExplosionFadesWithDistanceAndWakesWhatItReaches) {
    Yard yard(weightless);
    const auto meter_box = [&](Vec2 at, std::uint32_t layer = 1) {
        return yard.world().spawn(Transform{at}, Collider{.size = {32, 32}, .layer = layer},
                                  RigidBody{});
    };
    const std::array boxes{meter_box({41, 0}), meter_box({0, -91}), meter_box({-120, 0}),
                           meter_box({0, 41}, 2)};
    yard.run(60);
    ASSERT_TRUE(yard.body(boxes[0]).asleep);
    yard.world().send(Explosion{.radius = 100, .speed = 200, .mask = 1});
    yard.run();
    EXPECT_THAT(yard.body(boxes[0]).velocity, is_near(Vec2(150, 0), 0.01F));
    EXPECT_THAT(yard.body(boxes[1]).velocity, is_near(Vec2(0, -50), 0.01F));
    EXPECT_TRUE(yard.body(boxes[2]).asleep && yard.body(boxes[3]).asleep);
}

}  // namespace
}  // namespace loam::test
