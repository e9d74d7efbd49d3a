// Piles that must stand, and what makes them sleep and wake.

#include "yard.hpp"

namespace loam::test {
namespace {

std::vector<Entity> stack_of(Yard& yard, int count, float x = 0) {
    std::vector<Entity> boxes;
    boxes.reserve(count);
    for (int level = 0; level < count; ++level) boxes.push_back(yard.box({x, -8 - 16 * level}));
    return boxes;
}

std::size_t count_asleep(Yard& yard, std::span<const Entity> bodies) {
    return std::ranges::count_if(bodies, [&](Entity each) { return yard.body(each).asleep; });
}

TEST(Stack, APyramidOfBase100StandsFor10000Steps) {
#ifdef NDEBUG
    constexpr int base = 100;
    constexpr int steps = 10'000;
#else
    constexpr int base = 30;  // A checked build is many times slower.
    constexpr int steps = 300;
#endif
    Yard yard({.gravity = {0, 10}, .meter = 1, .sleep = false});
    yard.floor();
    std::vector<std::pair<Entity, Vec2>> boxes;
    for (int row = 0; row < base; ++row) {
        for (int box = 0; box < base - row; ++box) {
            const Vec2 place{box + row / 2.0, -0.5 - row};
            boxes.emplace_back(
                yard.world().spawn(Transform{place}, Collider{.size = {1, 1}}, RigidBody{}), place);
        }
    }
    yard.run(steps / 2);
    for (auto& [box, place] : boxes) {
        ASSERT_NEAR(yard.position(box).x, place.x, 0.4);
        ASSERT_NEAR(yard.position(box).y, place.y, 0.01 * base);
        place = yard.position(box);
    }
    // Having settled, it does not creep.
    yard.run(steps / 2);
    for (const auto& [box, place] : boxes) {
        ASSERT_THAT(yard.position(box), is_near(place, 0.02F));
        ASSERT_NEAR(yard.rotation(box), 0, 0.05);
        ASSERT_LT(length(yard.body(box).velocity), 0.05F);
    }
}

TEST(Stack, OfTwentyGoesToSleepUpright) {
    Yard yard;
    yard.floor();
    const std::vector<Entity> boxes = stack_of(yard, 20);
    yard.run(240);
    EXPECT_EQ(count_asleep(yard, boxes), 20);
    EXPECT_THAT(yard.position(boxes.back()), is_near(Vec2(0, -312), 5.0F));
}

TEST(Stack, OfTwentyThatAreDroppedUnevenlyGoesToSleepToo) {
    Yard yard;
    yard.floor();
    Random random(3);
    std::vector<Entity> boxes;
    boxes.reserve(20);
    for (int level = 0; level < 20; ++level)
        boxes.push_back(yard.world().spawn(Transform{{random.real(-0.5F, 0.5F), -17 - 33 * level}},
                                           Collider{.size = {32, 32}}, RigidBody{}));
    yard.run(900);
    EXPECT_EQ(count_asleep(yard, boxes), 20);
    EXPECT_THAT(yard.position(boxes.back()), is_near(Vec2(0, -624), 12.0F));
}

TEST(Stack, AHundredTimesTheMassRestsOnALightBody) {
    Yard yard;
    yard.floor();
    const Entity light = yard.box({0, -8}, {.mass = 1});
    const Entity heavy = yard.box({1, -25}, {.mass = 100});
    yard.run(600);
    EXPECT_THAT(yard.position(light), is_near(Vec2(0, -8), 1.0F));
    EXPECT_THAT(yard.position(heavy), is_near(Vec2(1, -24), 1.5F));
    EXPECT_TRUE(yard.body(heavy).asleep);
}

TEST(Stack, APlankBearsMoreBodiesThanThereAreColors) {
    Yard yard;
    yard.floor();
    yard.world().spawn(Transform{{0, -8}}, Collider{.size = {2000, 16}}, RigidBody{});
    std::vector<Entity> boxes;
    boxes.reserve(100);
    for (int place = 0; place < 100; ++place) boxes.push_back(yard.box({place * 18 - 900, -30}));
    yard.run(120);
    EXPECT_EQ(count_asleep(yard, boxes), 100);
    for (const Entity box : boxes) ASSERT_NEAR(yard.position(box).y, -24, 0.2);
}

/// Two sleeping stacks. The first stands on a shelf, beside a wall.
struct Sleepers : Yard {
    Entity shelf = world().spawn(Transform{{0, 4}}, Collider{.size = {40, 8}});
    std::vector<Entity> near = stack_of(*this, 3);
    std::vector<Entity> far = stack_of(*this, 3, 200);

    Sleepers() {
        world().spawn(Transform{{200, 4}}, Collider{.size = {40, 8}});
        run(90);
    }
};

TEST(Sleep, EndsForAWholeIslandWhenAnythingAboutItChanges) {
    const std::vector<std::function<void(Sleepers&, World&)>> changes{
        [](Sleepers& s, World& world) { world.get<RigidBody>(s.near[2]).velocity.x = 9; },
        [](Sleepers& s, World& world) { world.get<RigidBody>(s.near[2]).add_force({9, 0}); },
        [](Sleepers& s, World& world) { world.get<RigidBody>(s.near[2]).asleep = false; },
        [](Sleepers& s, World& world) { world.get<RigidBody>(s.near[2]).kind = BodyKind::fixed; },
        [](Sleepers& s, World& world) { world.get<Transform>(s.near[2]).position.y -= 50; },
        [](Sleepers& s, World& world) { world.get<Collider>(s.near[2]).mask = 0; },
        [](Sleepers& s, World& world) { world.add(s.near[2], PhysicsMaterial{.density = 3}); },
        [](Sleepers& s, World& world) { world.remove<Collider>(s.near[2]); },
        [](Sleepers& s, World& world) { world.destroy(s.near[2]); },
        [](Sleepers& s, World& world) { world.set_active(s.near[2], false); },
        [](Sleepers& s, World& world) { world.destroy(s.shelf); },
        [](Sleepers& s, World& world) { world.get<Transform>(s.shelf).position.y += 5; },
        [](Sleepers& s, World& world) { world.add(s.shelf, PhysicsMaterial{.conveyor_speed = 9}); },
        [](Sleepers& s, World& world) { world.add(s.shelf, MovingPlatform{.velocity = {0, 9}}); },
        [](Sleepers&, World& world) { world.spawn(Transform{{9, -40}}, Collider{.radius = 3}); },
        [](Sleepers& s, World&) { s.ball({0, -55.5F}); },
        [](Sleepers& s, World& world) { world.spawn(Joint{.b = s.near[2]}, RevoluteJoint{}); },
        [](Sleepers&, World& world) {
            world.spawn(Transform{}, Collider{.radius = 50, .trigger = true}, Buoyancy{});
        }};
    for (std::size_t change = 0; change < changes.size(); ++change) {
        Sleepers scene;
        ASSERT_EQ(count_asleep(scene, scene.near), 3);
        changes[change](scene, scene.world());
        scene.run();
        EXPECT_EQ(count_asleep(scene, std::span(scene.near).first(2)), 0) << change;
        EXPECT_EQ(count_asleep(scene, scene.far), 3) << change;
    }
}

TEST(Sleep, OutlastsAWriteThatChangesNothingAndATriggerButNotNewGravity) {
    Sleepers scene;
    for (RigidBody& body : scene.world().query<RigidBody>()) body.gravity_scale = 1;
    scene.world().spawn(Transform{}, Collider{.radius = 50, .trigger = true});
    scene.run(2);
    EXPECT_EQ(count_asleep(scene, scene.near), 3);
    EXPECT_TRUE(scene.diary().exited.empty());

    scene.world().resource<Physics>().gravity.y = -100;
    scene.run(30);
    EXPECT_LT(scene.position(scene.far[0]).y, -15);
}

TEST(Sleep, StopsNoSlowMotorAndNoSmallForce) {
    Yard yard(weightless);
    const Entity wheel = yard.ball({}, {}, Joint{}, RevoluteJoint{.motor = {0.1F, 1e5F}});
    const Entity stalled = yard.ball({0, 50}, {}, Joint{},
                                     RevoluteJoint{.motor = {0.1F, 50}, .limits = {.upper = 0.2F}});
    const Entity drifter = yard.ball({50, 0}, {.mass = 1});
    for (int tick = 0; tick < 600; ++tick) {
        yard.world().get<RigidBody>(drifter).add_force({3, 0});
        yard.run();
    }
    EXPECT_NEAR(yard.rotation(wheel), 1, 0.01);
    EXPECT_TRUE(yard.body(stalled).asleep);
    EXPECT_NEAR(yard.position(drifter).x, 200, 0.5);
}

TEST(Sleep, EndsInTheWindOfAPassingBody) {
    Yard yard(weightless);
    const Entity leaf = yard.box({100, 30});
    const Entity fan = yard.box({}, {.velocity = {60, 0}});
    yard.world().spawn(Parent{fan}, LocalTransform{{0, 30}},
                       Collider{.size = {30, 30}, .trigger = true}, Wind{.velocity = {0, 100}});
    yard.run(180);
    EXPECT_GT(yard.position(leaf).y, 40);
}

TEST(Sleep, NeverComesToAnIslandWithABodyThatCannot) {
    Yard yard;
    yard.floor();
    const std::vector<Entity> boxes = stack_of(yard, 3);
    yard.world().get<RigidBody>(boxes[1]).can_sleep = false;
    yard.run(120);
    EXPECT_EQ(count_asleep(yard, boxes), 0);
}

}  // namespace
}  // namespace loam::test
