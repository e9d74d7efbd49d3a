// What goes 300 m/s passes through nothing that it must not.

#include "yard.hpp"

#include <loam/sim/solids.hpp>

namespace loam::test {
namespace {

constexpr float muzzle_speed = 300 * Physics{}.meter;

Entity fire(Yard& yard, Random& random, Vec2 way, bool marked = false) {
    const Collider shape = random.chance(0.5F)
                               ? Collider{.radius = random.real(0.3F, 3)}
                               : Collider{.size = {random.real(1, 9), random.real(1, 3)}};
    return yard.world().spawn(Transform{random.direction() * 20.0F, random.real(0, tau)}, shape,
                              RigidBody{.bullet = marked,
                                        .velocity = way * muzzle_speed,
                                        .angular_velocity = random.real(-30, 30)},
                              PhysicsMaterial{.restitution = random.chance(0.5F) ? 0.0F : 0.9F});
}

void expect_a_tight_room(const std::function<void(Scene&)>& build) {
    Random random(4);
    for (int round = 0; round < 250; ++round) {
        Yard yard({}, build);
        const Entity bullet = fire(yard, random, random.direction());
        for (int tick = 0; tick < 40; ++tick) {
            yard.run();
            ASSERT_TRUE(Rect({-100, -100}, {200, 200}).contains(yard.position(bullet)))
                << "round " << round << ", tick " << tick;
        }
        ASSERT_FALSE(yard.diary().hits.empty());
        // It is not stuck in a wall with all of its speed, either.
        const Vec2 before = yard.position(bullet);
        yard.run(3);
        if (length(yard.body(bullet).velocity) > 500)
            ASSERT_GT(distance(before, yard.position(bullet)), 0.01F) << round;
    }
}

TEST(Bullet, StaysInARoomOfThinColliders) {
    expect_a_tight_room([](Scene& scene) {
        for (const float side : {-100.0F, 100.0F}) {
            scene.spawn(Transform{{side, 0}}, Collider{.size = {1, 202}});
            scene.spawn(Transform{{0, side}}, Collider{.size = {202, 1}});
        }
    });
}

TEST(Bullet, StaysInAChain) {
    expect_a_tight_room([](Scene& scene) {
        ChainShape ring{.loop = true};
        for (int point = 0; point < 9; ++point) ring.points.push_back(around(point, 9) * 99);
        scene.spawn(Transform{}, Collider{}, ring);
    });
}

TEST(Bullet, StaysInAWallThatIsOneCellThick) {
    for (const int side : {20, 200})
        expect_a_tight_room([side](Scene& scene) {
            add_solid_source(scene, [side](const World&, SolidVisitor visit) {
                const IRect room{{1, 1}, IVec2(side - 2)};
                visit(SolidsFrom({IVec2(side), {-100, -100}, Vec2(200) / side},
                                 [&](IVec2 cell) {
                                     return room.contains(cell) ? SolidCell{} : SolidCell::wall();
                                 }),
                      {});
            });
        });
}

TEST(Bullet, StrikesADynamicBodyIfEitherIsMarked) {
    Random random(5);
    for (int round = 0; round < 250; ++round) {
        Yard yard(weightless);
        const bool marks_the_plate = round % 2 == 0;
        // The plate may be as fast, the other way.
        const Entity plate =
            yard.world().spawn(Transform{{random.real(200, 900), 0}}, Collider{.size = {2, 300}},
                               RigidBody{.bullet = marks_the_plate,
                                         .velocity = {round % 3 == 0 ? -muzzle_speed : 0, 0},
                                         .mass = 50});
        const Entity bullet = fire(yard, random, {1, 0}, !marks_the_plate);
        for (int tick = 0; tick < 12; ++tick) {
            yard.run();
            ASSERT_LT(
                dot(yard.position(bullet) - yard.position(plate), direction(yard.rotation(plate))),
                0)
                << round;
        }
        ASSERT_FALSE(yard.diary().hits.empty()) << round;
    }
}

TEST(Paddle, AtAnySpeedStrikesABallThatRestsOrSleeps) {
    for (const int wait : {1, 60}) {
        for (const float speed : {900.0F, 5000.0F}) {
            Yard yard(weightless);
            World& world = yard.world();
            const std::array balls{yard.ball({53, 0}), yard.ball({50, 540})};
            const RigidBody still{.kind = BodyKind::kinematic};
            const Entity paddle = world.spawn(Transform{}, Collider{.size = {4, 60}}, still);
            const Entity flipper =
                world.spawn(Transform{{0, 500}}, Collider{.size = {160, 4}}, still);
            yard.run(wait);
            world.get<RigidBody>(paddle).velocity.x = speed;
            world.get<RigidBody>(flipper).angular_velocity = 30;
            yard.run(6);
            EXPECT_GT(yard.position(balls[0]).x, yard.position(paddle).x) << speed;
            EXPECT_GT(length(yard.body(balls[1]).velocity), 1000);
        }
    }
}

TEST(Paddle, WakesOnlyWhatItCanStrike) {
    Yard yard(weightless);
    World& world = yard.world();
    const Entity in_the_ring = yard.ball({0, 0});
    const Entity on_another_layer =
        world.spawn(Transform{{500, 0}}, Collider{.radius = 8, .layer = 2}, RigidBody{});
    const Entity under_a_trigger = yard.ball({1000, 0});
    yard.run(60);
    const RigidBody turning{.kind = BodyKind::kinematic, .angular_velocity = 20};
    world.spawn(Transform{}, Collider{}, ChainShape{{{-90, -90}, {90, -90}, {90, 90}}}, turning);
    world.spawn(Transform{{500, 0}}, Collider{.size = {160, 4}, .mask = 1}, turning);
    world.spawn(Transform{{1000, 0}}, Collider{.size = {160, 4}, .trigger = true}, turning);
    yard.run(10);
    for (const Entity ball : {in_the_ring, on_another_layer, under_a_trigger})
        EXPECT_TRUE(yard.body(ball).asleep) << ball.index;
}

TEST(Bullet, LosesNoTimeAlongAFloor) {
    Yard yard;
    for (int block = 0; block < 100; ++block)
        yard.world().spawn(Transform{{block * 32, 8}}, Collider{.size = {32, 16}});
    const Entity box = yard.box({0, -8}, {.velocity = {3000, 0}}, PhysicsMaterial{.friction = 0});
    yard.run(60);
    EXPECT_THAT(yard.position(box), is_near(Vec2(3000, -8), 1.0F));
}

}  // namespace
}  // namespace loam::test
