// Liquids as a whole: joined vessels and waves. Also cells in flight.

#include "support/results.hpp"
#include "worlds.hpp"

#include <loam/core/jobs.hpp>

namespace loam::test {
namespace {

using namespace materials;

/// Two arms of 100 cells' depth, at x = 2 and x = 150, are joined by a pipe that is full of water.
Sand vessels(int left, int right, int pipe) {
    Sand world({.size = {200, 120}});
    world.fill(world.bounds(), stone);
    world.fill({{2, 0}, {left, 110}}, air);
    world.fill({{150, 0}, {right, 110}}, air);
    world.fill({{2, 110}, {148 + right, pipe}}, water);
    return world;
}

TEST(SandVessels, WaterFindsItsLevelThroughAUAndThenSleeps) {
    for (const auto [left, right, pipe] :
         {std::array{10, 10, 8}, {1, 40, 1}, {40, 1, 1}, {3, 3, 2}}) {
        Sand world = vessels(left, right, pipe);
        world.fill({{2, 10}, {left, 100}}, water);
        const std::size_t before = world.count(water);
        run(world, 3000);
        EXPECT_NEAR(top_of(world, water, 2, left), top_of(world, water, 150, right), 2) << left;
        EXPECT_EQ(world.count(water), before);
        for (int tick = 0; tick < 16; ++tick, world.step()) ASSERT_EQ(world.awake_chunks(), 0);
    }
}

TEST(SandVessels, WhatIsPouredIntoOneArmRisesInTheOther) {
    Sand world = vessels(12, 12, 4);
    world.fill({{2, 110}, {160, 4}}, air);
    for (int tick = 0; tick < 600; ++tick, world.step()) world.fill({{6, 0}, {3, 1}}, water);
    EXPECT_LT(top_of(world, water, 150, 12), 102);
    run(world, 1200);
    EXPECT_NEAR(top_of(world, water, 2, 12), top_of(world, water, 150, 12), 2);
}

TEST(SandVessels, OilPressesByItsOwnDensityAndStaysInItsArm) {
    Sand world = vessels(6, 6, 4);
    for (const int x : {2, 150}) world.fill({{x, 60}, {6, 50}}, water);
    world.fill({{2, 10}, {6, 50}}, oil);
    run(world, 1500);
    EXPECT_EQ(world.count(oil, {{2, 0}, {6, 120}}), 300U);
    EXPECT_NEAR(top_of(world, water, 2, 6) - top_of(world, water, 150, 6), 40, 3);
}

/// A round bowl, with a block of the liquid on its left side.
Sand bowl(MaterialId liquid, std::uint64_t seed = 1) {
    Sand world({.size = {160, 90}, .seed = seed});
    world.fill({{8, 0}, {44, 90}}, liquid);
    for (int x = -80; x < 80; ++x) world.fill({{80 + x, 88 - x * x / 90}, {1, 90}}, stone);
    return world;
}

TEST(SandWaves, WaterSwingsAsABodyUpTheFarWallAndBackBeforeItSettles) {
    for (std::uint64_t seed = 1; seed <= 5; ++seed) {
        Sand world = bowl(water, seed);
        const auto all = static_cast<double>(world.count(water));
        double most = 0;
        double least_after = 1;
        std::size_t climbed = 0;
        for (int tick = 0; tick < 8 * second; ++tick, world.step()) {
            const double share = static_cast<double>(world.count(water, {{80, 0}, {80, 90}})) / all;
            most = std::max(most, share);
            if (most > 0.58) least_after = std::min(least_after, share);
            climbed = std::max(climbed, world.count(water, {{110, 0}, {50, 50}}));
        }
        EXPECT_GT(most, 0.58) << seed;
        EXPECT_LT(least_after, 0.46) << seed;
        EXPECT_GT(climbed, 100U) << seed;
        ASSERT_TRUE(falls_asleep(world, 30 * second)) << seed;
        EXPECT_GT(top_of(world, water, 0, 160), 51);
        EXPECT_EQ(static_cast<double>(world.count(water)), all);
    }
}

TEST(SandWaves, AreTheSameWithThreadsWithoutSleepAndInACopy) {
    JobPool pool(3);
    Sand plain = bowl(water);
    Sand other = plain;
    for (int tick = 0; tick < 500; ++tick) {
        if (tick % 50 == 0) other = Sand(other);
        other.wake_all();
        other.step(&pool);
        plain.step();
        ASSERT_EQ(other.hash(), plain.hash()) << tick;
    }
}

TEST(SandFlight, ACellFollowsAParabolaAndJoinsTheGridAsItWas) {
    Sand world({.size = {200, 100}});
    world.launch({{10.5F, 99.5F}, {90, -180}, {sand, 123}});
    run(world, 30);
    ASSERT_EQ(world.flying().size(), 1U);
    EXPECT_NEAR(world.flying()[0].position.x, 55.5F, 0.1F);
    EXPECT_NEAR(world.flying()[0].position.y, 54.5F, 2);
    EXPECT_EQ(world.count(sand), 1U);
    run(world, 90);
    EXPECT_TRUE(world.flying().empty());
    int x = 95;
    while (x < 200 && world.at({x, 99}) != SandCell{sand, 123}) ++x;
    EXPECT_LT(x, 130);
}

TEST(SandFlight, NoCellPassesAThinWallOrIsLostWhereverItStarts) {
    Sand world({.size = {100, 60}});
    for (int y = 0; y < 60; ++y) world.paint({30 + y / 2, y}, stone);
    world.fill({{0, 50}, {50, 10}}, oil);
    Random random(1);
    for (int cell = 0; cell < 300; ++cell)
        world.launch({{random.real(0, 28), random.real(0, 60)},
                      {random.real(-2000, 2000), random.real(-900, 900)},
                      world.fresh(cell % 2 == 0 ? sand : water)});
    run(world, 10 * second);
    EXPECT_TRUE(world.flying().empty());
    for (const MaterialId material : {sand, water})
        EXPECT_EQ(world.count(material, {{0, 0}, {59, 60}}), 150U);
}

}  // namespace
}  // namespace loam::test
