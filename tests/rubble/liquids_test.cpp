#include "quarry.hpp"

namespace loam::test {
namespace {

using namespace materials;

Entity crate(Quarry& quarry, Vec2 center, float density = 1) {
    return quarry.world().spawn(Transform{center}, Collider{.size = {24, 10}}, RigidBody{},
                                PhysicsMaterial{density});
}

TEST(Floating, EachBodyLiesAsDeepAsItsDensitySays) {
    Quarry quarry;
    quarry.cells().fill({{0, 70}, {200, 50}}, water);
    const Entity plank = quarry.block({30, 50}, {30, 10}, wood);
    const Entity ingot = quarry.block({80, 50}, {14, 10}, iron);
    const Entity light = crate(quarry, {120, 50}, 0.6F);
    const Entity heavy = crate(quarry, {170, 50}, 3);
    quarry.run(900);
    constexpr float level = 70 - (180 + 140 + 72 + 240) / 200.0F;  // Raised by what they displace.
    EXPECT_NEAR(quarry.position(plank).y, level + 1, 1.5F);
    EXPECT_NEAR(quarry.position(light).y, level - 2, 1.5F);
    EXPECT_GT(quarry.position(ingot).y, 113);
    EXPECT_GT(quarry.position(heavy).y, 113);
    EXPECT_EQ(quarry.cells().count(water), 10'000U);
    EXPECT_EQ(quarry.cells().count(air, {{0, 71}, {200, 45}}), 0U);
}

TEST(Floating, APieceNeverSettlesOnWaterAndFollowsItDownAndUp) {
    Quarry quarry;
    quarry.cells().fill({{0, 80}, {200, 40}}, water);
    const Entity plank = quarry.world().spawn(Transform{{100, 79}}, Piece::box({30, 10}, wood));
    quarry.run(600);
    ASSERT_TRUE(quarry.world().alive(plank));
    EXPECT_TRUE(quarry.world().get<const RigidBody>(plank).asleep);
    quarry.cells().fill({{0, 100}, {200, 20}}, air);
    quarry.run(400);
    EXPECT_NEAR(quarry.position(plank).y, 100, 3);
    for (const int x : {0, 190}) quarry.cells().fill({{x, 0}, {10, 90}}, water);
    quarry.run(600);
    EXPECT_NEAR(quarry.position(plank).y, 91, 3);
}

TEST(Floating, WhatLandsInWaterSplashesAndWhatIsSetDownDoesNot) {
    for (const float y : {10.0F, 75.0F}) {
        Quarry quarry;
        quarry.cells().fill({{0, 80}, {200, 40}}, water);
        crate(quarry, {100, y});
        int highest = 128;
        for (int tick = 0; tick < 90; ++tick) {
            quarry.run();
            highest = std::min(highest, quarry.top_of(water));
        }
        EXPECT_EQ(highest < 60, y < 50) << highest;
        EXPECT_EQ(quarry.cells().count(water), 8000U);
    }
}

TEST(Floating, ACrowdOfPlanksComesToRest) {
    Quarry quarry;
    quarry.cells().fill({{0, 70}, {200, 50}}, water);
    for (int plank = 0; plank < 5; ++plank)
        quarry.world().spawn(Transform{{24 + 36 * plank, 30}, 0.4F * static_cast<float>(plank)},
                             Piece::box({22, 10}, wood));
    quarry.run(2400);
    for (const RigidBody& body : quarry.world().query<const RigidBody>()) EXPECT_TRUE(body.asleep);
    EXPECT_EQ(quarry.pieces(), 5U);
}

TEST(Bodies, LetNothingThroughTheirWalls) {
    for (const MaterialId load : {water, sand}) {
        Quarry quarry;
        Piece bucket = Piece::box({40, 40}, iron);
        for (int y = 0; y < 37; ++y)
            for (int x = 3; x < 37; ++x) bucket.picture[{x, y}] = y < 16 ? air : load;
        const Entity lifted = quarry.world().spawn(Transform{{30, 80}}, bucket,
                                                   RigidBody{.kind = BodyKind::kinematic});
        const Entity gate =
            quarry.block({100, 80}, {8, 80}, wood, RigidBody{.kind = BodyKind::kinematic});
        quarry.run();
        quarry.cells().fill({{104, 70}, {96, 50}}, load);
        quarry.run(5);
        quarry.world().get<RigidBody>(lifted).velocity = {0, -10};
        quarry.world().get<RigidBody>(gate).velocity = {load == water ? 5 : 0, 0};
        quarry.run(150);
        EXPECT_EQ(quarry.cells().count(load, {{10, 0}, {40, 75}}), 34U * 21);
        EXPECT_EQ(quarry.cells().count(load, {{104, 0}, {96, 120}}), 96U * 50);
    }
}

TEST(Powder, PilesOnABodyWithoutLiftingItAndRidesAlong) {
    for (const bool is_piece : {false, true}) {
        Quarry quarry;
        const Entity body =
            is_piece ? quarry.block({100, 115}, {24, 10}, wood) : crate(quarry, {100, 115});
        for (int tick = 0; tick < 400; ++tick) {
            if (tick < 200) paint_circle(quarry.cells(), {100, 60}, {sand, 1, true});
            quarry.run();
        }
        EXPECT_NEAR(quarry.position(body).y, 115, 1.1F);
        EXPECT_EQ(quarry.cells().count(sand, {{89, 112}, {22, 8}}), 0U);
        EXPECT_GT(quarry.cells().count(sand, {{88, 0}, {24, 110}}), 100U);

        quarry.world().add(body, RigidBody{.kind = BodyKind::kinematic, .velocity = {0, -30}});
        quarry.run(60);
        EXPECT_GT(quarry.cells().count(sand, {{88, 0}, {24, 81}}), 100U);
    }
}

TEST(Bodies, CannotBePaintedOverOrDugAndLeaveAirBehind) {
    Quarry quarry;
    const Entity body = crate(quarry, {100, 115});
    quarry.run(5);
    EXPECT_EQ(dig(quarry.cells(), {100, 114}, {.radius = 3, .strength = 999}).total(), 0);
    quarry.cells().fill({{95, 112}, {4, 4}}, water);
    EXPECT_EQ(quarry.cells().count(wall), 240U);
    quarry.world().get<Collider>(body).size = {10, 10};
    quarry.run();
    EXPECT_EQ(quarry.cells().count(wall), 100U);
    quarry.world().remove<RigidBody>(body);
    EXPECT_EQ(quarry.cells().count(air), 200U * Quarry::floor);
}

}  // namespace
}  // namespace loam::test
