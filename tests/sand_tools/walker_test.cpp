#include "yard.hpp"

namespace loam::test {
namespace {

using materials::air;
using materials::stone;
using materials::water;

TEST(SandWalkers, ClimbLowStepsAndStandStillAtWalls) {
    Yard yard;
    yard.sand().fill({{60, floor_level - 4}, {132, 4}}, stone);
    yard.sand().fill({{120, floor_level - 12}, {72, 8}}, stone);
    yard.spawn();
    yard.run(60, rightward);
    EXPECT_NEAR(yard.cell().x, 30 + 63, 2);
    yard.run(60, rightward);
    for (int tick = 0; tick < 10; ++tick) {
        yard.run(1, rightward);
        EXPECT_EQ(yard.transform().position, center_of({115, standing - 4}));
    }
}

TEST(SandWalkers, CrossADuneWithTheirFeetOnTheGround) {
    Yard yard;
    yard.sand().fill({{80, 50}, {20, 50}}, materials::sand);
    yard.run(300);
    yard.spawn({10, standing});
    int in_the_air = 0;
    for (int tick = 0; tick < 170; ++tick) {
        yard.run(1, rightward);
        in_the_air += yard.body().contact.ground ? 0 : 1;
    }
    EXPECT_GT(yard.cell().x, 175);
    EXPECT_LT(in_the_air, 10);
}

TEST(SandWalkers, JumpHigherWhileTheButtonIsHeldAndOnceForAPress) {
    Yard yard;
    yard.spawn();
    EXPECT_NEAR(standing - yard.peak(60, jumping), 29, 2);
    EXPECT_EQ(yard.peak(20, jumping), standing);
    yard.run(1);
    yard.run(1, jumping);
    EXPECT_TRUE(yard.walker().jumped);
    EXPECT_NEAR(standing - yard.peak(60, {}), 12, 2);
}

TEST(SandWalkers, CanJumpJustAfterLeavingTheGround) {
    for (const int late : {5, 6, 7, 8}) {
        Yard yard;
        yard.spawn();
        yard.sand().fill({{0, floor_level}, {192, 28}}, air);
        yard.run(late);
        yard.run(1, jumping);
        EXPECT_EQ(yard.walker().jumped, late <= SandGait{}.coyote_steps) << late;
    }
}

TEST(SandWalkers, RememberAPressJustBeforeLanding) {
    for (const auto& [height, counts] : {std::pair{2, true}, {20, false}}) {
        Yard yard;
        yard.spawn({30, standing - height});
        EXPECT_FALSE(yard.body().contact.ground);
        EXPECT_EQ(yard.peak(50, jumping) < standing - 25, counts) << height;
    }
}

TEST(SandWalkers, SlipPastACornerAndJumpOutOfSand) {
    Yard corner;
    corner.sand().fill({{33, 80}, {20, 3}}, stone);
    corner.spawn();
    EXPECT_LT(corner.peak(30, jumping), 70);

    Yard buried;
    buried.spawn();
    paint_line(buried.sand(), {0, 92}, {191, 92}, {materials::sand, 12, true});
    buried.run(60);
    EXPECT_EQ(buried.sand().material_at({30, 82}), materials::sand);
    EXPECT_LT(buried.peak(40, jumping), 70);
}

TEST(SandWalkers, SinkSlowlySwimAndLeapOntoTheBank) {
    Yard yard;
    yard.sand().fill({{0, 50}, {80, 50}}, water);
    yard.sand().fill({{80, 42}, {112, 58}}, stone);
    yard.spawn({40, 10});
    yard.run(70);
    EXPECT_TRUE(yard.walker().swimming);
    EXPECT_FALSE(yard.body().contact.ground);
    EXPECT_EQ(yard.body().velocity.y, SandGait{}.sink_speed);
    yard.run(150, {{1, 0}, true});
    yard.run(40);
    EXPECT_GT(yard.cell().x, 85);
    EXPECT_EQ(yard.cell().y, 42 - 5);
}

TEST(SandWalkers, AreHurtByFireLavaAndAcidOnly) {
    const SandHazards hazards;
    for (const auto& [material, harm] : {std::pair{materials::fire, hazards.fire},
                                         {materials::lava, hazards.lava},
                                         {materials::acid, hazards.acid},
                                         {materials::steam, 0.0F},
                                         {water, 0.0F}}) {
        Yard yard;
        yard.spawn();
        for (int tick = 0; tick < 31; ++tick) {
            paint_circle(yard.sand(), yard.cell(), {material, 6, true});
            yard.run(1);
        }
        EXPECT_NEAR(yard.walker().health, 100 - harm / 2, 0.01);
        EXPECT_TRUE(yard.is_whole());
    }
}

}  // namespace
}  // namespace loam::test
