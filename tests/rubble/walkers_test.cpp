#include "quarry.hpp"

namespace loam::test {
namespace {

using namespace materials;

Entity walker_at(Quarry& quarry, Vec2 place) {
    return quarry.world().spawn(Transform{place}, SandBody{}, SandWalker{});
}

float health_after_a_fall_of(IVec2 size, MaterialId material, float height, float blows = 1) {
    Quarry quarry;
    const Entity walker = walker_at(quarry, {100, 115});
    quarry.world().get<SandWalker>(walker).hazards.blows = blows;
    quarry.block({103, 106 - height}, size, material);
    quarry.run(120);
    EXPECT_EQ(quarry.cells().count(material), static_cast<std::size_t>(size.x * size.y));
    EXPECT_EQ(quarry.cells().count(player), static_cast<std::size_t>(SandBody{}.shape.count()));
    const float health = quarry.world().get<SandWalker>(walker).health;
    float told = 0;
    for (const WalkerStruck& event : quarry.log().strikes)
        told += event.walker == walker ? event.harm : 0;
    EXPECT_NEAR(told, 100 - health, 0.01F);
    return health;
}

TEST(Walker, IsHurtByTheSpeedAndTheMassOfWhatFallsOnIt) {
    const float gently = health_after_a_fall_of({12, 6}, wood, 0);
    const float light = health_after_a_fall_of({12, 6}, wood, 60);
    const float heavy = health_after_a_fall_of({30, 10}, stone, 60);
    EXPECT_GT(gently, 95);
    EXPECT_LT(light, gently - 2);
    EXPECT_LT(heavy, 75);
    EXPECT_GT(heavy, 10);
    EXPECT_EQ(health_after_a_fall_of({30, 10}, stone, 60, 0), 100);
}

TEST(Walker, IsPushedAlongByABodyAndIsNeverLeftInsideOne) {
    Quarry quarry;
    const Entity pushed = walker_at(quarry, {50, 115});
    const Entity pinned = walker_at(quarry, {160, 115});
    quarry.world().spawn(Transform{{20, 105}}, Collider{.size = {20, 28}},
                         RigidBody{.kind = BodyKind::kinematic, .velocity = {30, 0}});
    const Entity crate =
        quarry.world().spawn(Transform{{162, 80}}, Collider{.size = {26, 26}}, RigidBody{});
    quarry.run(120);
    EXPECT_GT(quarry.position(pushed).x, 92);
    EXPECT_EQ(quarry.world().get<SandWalker>(pushed).health, 100);
    const Vec2 apart = glm::abs(quarry.position(pinned) - quarry.position(crate));
    EXPECT_GT(std::max(apart.x, apart.y), 15);
}

TEST(Walker, RidesAPieceWeighsOnItAndPushesOne) {
    Quarry quarry;
    const Entity ferry =
        quarry.block({40, 50}, {40, 6}, wood, RigidBody{.kind = BodyKind::kinematic});
    const Entity rider = walker_at(quarry, {40, 40});
    const Entity seesaw = quarry.block({150, 70}, {60, 5}, wood);
    quarry.world().spawn(Transform{{150, 70}}, Joint{.b = seesaw},
                         RevoluteJoint{.limits = {-0.2F, 0.2F}});
    walker_at(quarry, {170, 62});
    const Entity box = quarry.block({50, 113}, {14, 14}, wood);
    const Entity pusher = walker_at(quarry, {30, 115});
    quarry.run(20);
    quarry.world().get<RigidBody>(ferry).velocity = {30, -10};
    quarry.world().get<SandWalker>(pusher).intent.move = {1, 0};
    quarry.run(90);
    EXPECT_NEAR(quarry.position(rider).x, quarry.position(ferry).x, 4);
    EXPECT_NEAR(quarry.position(rider).y, quarry.position(ferry).y - 7.5F, 2);
    EXPECT_GT(quarry.world().get<Transform>(seesaw).rotation, 0.15F);
    EXPECT_GT(quarry.position(box).x, 70);
}

}  // namespace
}  // namespace loam::test
