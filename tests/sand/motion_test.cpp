#include "support/results.hpp"
#include "worlds.hpp"

namespace loam {
namespace {

using namespace materials;
using namespace test;

/// Drops cells down the middle column, and lets them settle.
Sand pour(MaterialId material, int cells, IVec2 size, std::uint64_t seed = 1, int spout = 1) {
    Sand world({.size = size, .seed = seed});
    const IRect mouth{{size.x / 2 - spout / 2, 0}, {spout, 1}};
    for (int poured = 0; poured < cells && world.ticks() < 9999; world.step()) {
        if (std::cmp_less(world.count(air, mouth), spout)) continue;
        world.fill(mouth, material);
        poured += spout;
    }
    EXPECT_TRUE(falls_asleep(world, 60 * second));
    EXPECT_EQ(world.count(material), cells);
    return world;
}

TEST(SandMotion, PowdersPileAndEarthHoldsASteeperSlope) {
    EXPECT_NEAR(64 - top_of(pour(sand, 400, {81, 64}), sand, 40), 20, 1);
    EXPECT_NEAR(64 - top_of(pour(earth, 400, {81, 64}), earth, 40), 34, 3);
}

TEST(SandMotion, ACentredPourGoesEquallyToBothSides) {
    for (const MaterialId material : {sand, water}) {
        double left = 0;
        double right = 0;
        for (std::uint64_t seed = 1; seed <= 32; ++seed) {
            const Sand world = pour(material, 2000, {127, 60}, seed, 5);
            left += static_cast<double>(world.count(material, {{0, 0}, {63, 60}}));
            right += static_cast<double>(world.count(material, {{64, 0}, {63, 60}}));
        }
        EXPECT_NEAR(left / (left + right), 0.5, 0.005);
    }
}

TEST(SandMotion, ACollapsingColumnOfWaterGoesEquallyToBothSides) {
    double left = 0;
    for (std::uint64_t seed = 1; seed <= 32; ++seed) {
        Sand world({.size = {400, 110}, .seed = seed});
        world.fill({{190, 0}, {20, 100}}, water);
        run(world, 150);
        left += static_cast<double>(world.count(water, {{0, 0}, {200, 110}}));
    }
    EXPECT_NEAR(left / (32 * 2000), 0.5, 0.025);
}

TEST(SandMotion, AColumnFallsAsOneAndAtOneSpeedAcrossBorders) {
    Sand world({.size = {64, 200}});
    world.set({{63, 0}, {1, 10}},
              std::vector<SandCell>(10, {.material = sand, .flags = sand_flags::falling}));
    for (int tick = 1; tick <= 190; ++tick) {
        world.step();
        ASSERT_EQ(world.count(sand, {{63, tick}, {1, 10}}), 10);
    }
}

TEST(SandMotion, RemovingASupportWakesTheChunksAboveAndBeside) {
    Sand world({.size = {128, 256}});
    world.fill({{62, 0}, {3, 129}}, iron);
    world.fill({{63, 0}, {1, 128}}, sand);
    ASSERT_TRUE(falls_asleep(world, 2));
    world.paint({63, 128}, air);
    world.step();
    EXPECT_EQ(top_of(world, sand, 63), 1);

    world.paint({63, 129}, iron);
    world.fill({{62, 129}, {3, 1}}, iron);
    ASSERT_TRUE(falls_asleep(world, 5));
    world.fill({{64, 60}, {1, 4}}, air);
    run(world, 20);
    EXPECT_GT(world.count(sand, {{64, 0}, {64, 256}}), 0);
}

TEST(SandMotion, ADiagonalWallDoesNotLeak) {
    for (const MaterialId material : {sand, water, steam}) {
        Sand world({.size = {100, 100}});
        const auto reach = [](int x, int y) { return std::abs(x - 64) + std::abs(y - 64); };
        for (int y = 0; y < 100; ++y)
            for (int x = 0; x < 100; ++x)
                if (reach(x, y) == 20 || (reach(x, y) < 20 && x < 72))
                    world.paint({x, y}, reach(x, y) == 20 ? stone : material);
        run(world, 10 * second);
        for (int y = 0; y < 100; ++y)
            for (int x = 0; x < 100; ++x)
                ASSERT_TRUE(reach(x, y) <= 20 || world.material_at({x, y}) == air);
    }
}

TEST(SandMotion, MovementConservesEveryMaterialAndEndsInLayers) {
    Sand world({.size = {70, 80}});
    Random random(3);
    const std::array kinds{oil, water, sand, air};
    scatter(world, random, world.bounds(), kinds);
    const auto census = [&] {
        return std::array{world.count(oil), world.count(water), world.count(sand)};
    };
    const auto before = census();
    EXPECT_TRUE(falls_asleep(world, 60 * second));
    EXPECT_EQ(census(), before);

    for (int x = 0; x < 70; ++x)
        for (int y = 1; y < 80; ++y)
            ASSERT_LE(world.materials()[world.material_at({x, y - 1})].density,
                      world.materials()[world.material_at({x, y})].density);
    EXPECT_NEAR(top_of(world, water, 0), top_of(world, water, 69), 2);
}

TEST(SandMotion, WaterInAWideBasinEndsLevelAndAsleep) {
    for (const IVec2 block : {IVec2{128, 100}, IVec2{20, 120}, IVec2{50, 30}}) {
        Sand world({.size = {256, 128}});
        world.fill({{0, 128 - block.y}, block}, water);
        EXPECT_TRUE(falls_asleep(world, 30 * second));
        EXPECT_EQ(world.count(water), block.x * block.y);
        for (int x = 0; x < 256; ++x)
            ASSERT_LE(top_of(world, water, x) - top_of(world, water, 0, 256), 1);
    }
}

TEST(SandMotion, WaterRunsDownASlopeUndammedByItsOwnFall) {
    Sand world({.size = {256, 128}});
    for (int x = 0; x < 90; ++x) world.fill({{x, 38 + x}, {1, 128}}, stone);
    world.fill({{0, 0}, {50, 38}}, water);
    run(world, 9 * second);
    EXPECT_LT(world.count(water, {{0, 0}, {256, 100}}), 200);
}

TEST(SandMotion, NoFilmOfWaterStaysOnTheBankOfALake) {
    Sand world({.size = {128, 64}});
    world.fill({{0, 50}, {128, 14}}, water);
    for (int x = 0; x < 34; ++x) {
        world.paint({x, 29 + x}, water);
        world.fill({{x, 30 + x}, {1, 64}}, stone);
    }
    ASSERT_TRUE(falls_asleep(world, 10 * second));
    EXPECT_GE(top_of(world, water, 0, 128), 48);
}

TEST(SandMotion, AWaveClimbsTheFarWallOfABowl) {
    for (const int half : {64, 128}) {
        Sand world({.size = {2 * half, half}});
        world.fill({{4, 0}, {half / 6, half}}, water);
        for (int x = -half; x < half; ++x)
            world.fill({{half + x, half - 1 - x * x / half}, {1, half}}, stone);
        int crest = half;
        for (int tick = 0; tick < 10 * second; ++tick) {
            world.step();
            crest = std::min(crest, top_of(world, water, half * 5 / 4, half));
        }
        ASSERT_TRUE(falls_asleep(world, 20 * second));
        EXPECT_LE(crest, top_of(world, water, half) - 3);
    }
}

TEST(SandMotion, TwoDropsDoNotTradePlacesInAHoleForEver) {
    Sand world({.size = {2, 3}});
    world.fill({{0, 2}, {2, 1}}, water);
    world.fill({{0, 0}, {1, 2}}, water);
    EXPECT_TRUE(falls_asleep(world, 2 * second));
    EXPECT_EQ(top_of(world, water, 0, 2), 1);
}

TEST(SandMotion, AnyHeapOfLiquidsComesToRest) {
    Random random(4);
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Sand world({.size = {random.integer(2, 70), 30}, .seed = seed});
        scatter(world, random, {{0, 18}, {70, 12}},
                std::array{water, water, air, seed % 2 == 0 ? oil : water,
                           seed % 3 == 0 ? stone : air});
        EXPECT_TRUE(falls_asleep(world, 60 * second)) << seed;
    }
}

TEST(SandMotion, LiquidsBeadOnWhatDoesNotAttractThem) {
    const auto height_of_puddle = [](const Materials& rules) {
        Sand world({.size = {100, 20}, .materials = rules});
        world.fill({{0, 19}, {100, 1}}, stone);
        world.fill({{47, 15}, {6, 4}}, water);
        EXPECT_TRUE(falls_asleep(world, 10 * second));
        return 19 - top_of(world, water, 0, 100);
    };
    EXPECT_EQ(height_of_puddle({}), 2);
    EXPECT_EQ(height_of_puddle(must(Materials::parse(
                  R"({"version": 1, "attractions": [{"between": ["water", "stone"], "force": 1}]})",
                  "wetting"))),
              1);
}

TEST(SandMotion, AGasRisesOneCellEverySecondTickEvenUnderWaterOrFallingSand) {
    for (const MaterialId above : {air, water, sand}) {
        Sand world({.size = {1, 100}});
        world.fill(world.bounds(), above);
        world.paint({0, 99}, smoke);
        run(world, 100);
        EXPECT_EQ(top_of(world, smoke, 0), 49);
    }
}

TEST(SandMotion, AFallingSolidDoesNotSlide) {
    Sand world({.size = {9, 20},
                .materials = must(Materials::parse(
                    R"({"version": 1, "materials": {"wood": {"motion": "falling"}}})", "logs"))});
    world.fill({{4, 0}, {1, 8}}, wood);
    EXPECT_TRUE(falls_asleep(world, 20));
    EXPECT_EQ(world.count(wood, {{4, 12}, {1, 8}}), 8);
}

}  // namespace
}  // namespace loam
