#include "worlds.hpp"

#include <map>

namespace loam {
namespace {

using namespace materials;
using namespace test;
using testing::ElementsAre;

/// Two cells side by side, and nothing else.
Sand pair_of(MaterialId left, MaterialId right, std::uint64_t seed = 1) {
    Sand world({.size = {2, 1}, .seed = seed});
    world.paint({0, 0}, left);
    world.paint({1, 0}, right);
    return world;
}

TEST(SandHeat, AHotBlockReachesAmbientAndSleeps) {
    for (const MaterialId around : {air, stone}) {
        Sand world({.size = {80, 80}});
        world.fill(world.bounds(), around);
        world.set({{32, 32}, {16, 16}}, std::vector<SandCell>(256, {stone, 255, 255}));
        run(world, second);
        EXPECT_GT(world.at({31, 40}).temperature, 50);
        EXPECT_TRUE(falls_asleep(world, 59 * second));
        for (int y = 0; y < 80; ++y)
            for (int x = 0; x < 80; ++x)
                ASSERT_EQ(world.at({x, y}).temperature, ambient_temperature);
    }
}

TEST(SandHeat, IronConductsBetterThanWood) {
    const auto warmth_of = [](MaterialId material) {
        Sand world({.size = {20, 20}});
        world.fill(world.bounds(), material);
        world.set({{0, 0}, {5, 20}}, std::vector<SandCell>(100, {stone, 255, 140}));
        run(world, 40);
        return world.at({6, 10}).temperature;
    };
    EXPECT_GT(warmth_of(iron), warmth_of(wood) + 10);
}

TEST(SandHeat, UndisturbedLavaAndIceKeepTheirTemperatureAndSleep) {
    Sand world({.size = {160, 60}});
    world.fill({{0, 30}, {160, 30}}, stone);
    world.fill({{10, 30}, {30, 10}}, lava);
    world.fill({{120, 20}, {16, 16}}, ice);
    EXPECT_TRUE(falls_asleep(world, 60 * second));
    EXPECT_EQ(world.count(lava), 300);
    EXPECT_EQ(world.count(ice), 256);
    EXPECT_EQ(world.at({10, 30}).temperature, 255);
    EXPECT_EQ(world.at({120, 20}).temperature, 0);
    EXPECT_GT(world.at({20, 41}).temperature, 100);
}

TEST(SandPhases, EachChangesAtItsTemperatureAndNotBefore) {
    struct Case {
        MaterialId from;
        std::uint8_t stays, changes;
        MaterialId into;
    };
    for (const auto [from, stays, changes, into] : {Case{ice, 4, 5, water},
                                                    {water, 99, 100, steam},
                                                    {steam, 81, 80, water},
                                                    {lava, 6, 5, stone},
                                                    {wood, 239, 240, fire},
                                                    {oil, 119, 120, fire},
                                                    {sand, 199, 200, glass},
                                                    {glass, 159, 160, lava},
                                                    {iron, 149, 150, lava},
                                                    {stone, 0, 255, stone}}) {
        for (const std::uint8_t temperature : {stays, changes}) {
            Sand world({.size = {1, 1}});
            world.set({0, 0}, {from, 255, temperature});
            world.step();
            EXPECT_EQ(world.material_at({0, 0}), temperature == stays ? from : into)
                << world.materials()[from].name;
        }
    }
}

TEST(SandPhases, LavaOnSandMakesGlassThatLasts) {
    Sand world({.size = {60, 40}});
    world.fill({{0, 20}, {60, 20}}, sand);
    world.fill({{0, 10}, {60, 10}}, lava);
    EXPECT_TRUE(falls_asleep(world, 60 * second));
    EXPECT_GT(world.count(glass), 10);
    EXPECT_EQ(world.count(lava), 600);
    EXPECT_GT(world.count(sand), 900);
}

TEST(SandPhases, IceChillsLavaToStoneAndDoesNotMeltAtOnce) {
    Sand world({.size = {40, 40}});
    world.fill({{0, 20}, {40, 20}}, ice);
    world.fill({{0, 10}, {40, 10}}, lava);
    run(world, 5);
    EXPECT_GT(world.count(ice), 780);
    bool chilled = false;
    for (int tick = 0; tick < second; ++tick) {
        world.step();
        for (const SandReaction& reaction : world.reactions())
            chilled = chilled || (reaction.became == stone && reaction.cause == lava);
    }
    EXPECT_TRUE(chilled);
    run(world, 10 * second);
    EXPECT_LT(world.count(ice), 800);
    EXPECT_GT(world.count(lava), 200);
}

TEST(SandPhases, SteamRainsDownAgain) {
    Sand world({.size = {30, 60}});
    world.set({{0, 55}, {30, 5}}, std::vector<SandCell>(150, {water, 255, 100}));
    run(world, second);
    EXPECT_EQ(world.count(steam), 150);
    EXPECT_TRUE(falls_asleep(world, 60 * second));
    EXPECT_EQ(world.count(water, {{0, 55}, {30, 5}}), 150);
}

TEST(SandReactions, HappenOnTouchAndAreReported) {
    for (const auto& [first, other, first_into, other_into] :
         {std::array{lava, water, stone, steam},
          {fire, water, air, steam},
          {lava, wood, lava, fire},
          {lava, oil, lava, fire},
          {fire, ice, air, ice}}) {
        Sand world = pair_of(first, other);
        world.step();
        EXPECT_EQ(world.count(first_into), 1);
        EXPECT_EQ(world.count(other_into), 1);
    }
    Sand world = pair_of(water, lava);
    world.step();
    EXPECT_THAT(world.reactions(), ElementsAre(SandReaction{{1, 0}, lava, stone, water},
                                               SandReaction{{0, 0}, water, steam, lava}));
}

TEST(SandAcid, EatsACellInTheTimeOfItsResistanceHoweverMuchTouchesIt) {
    for (const auto& [material, seconds] :
         {std::pair{wood, 2}, {earth, 2}, {sand, 4}, {stone, 4}, {ice, 13}, {oil, 13}}) {
        Sand world({.size = {3, 1}});
        world.fill(world.bounds(), acid);
        world.paint({1, 0}, material);
        const MaterialId eaten = material;
        EXPECT_THAT(run_until(world, 20 * second, [&] { return world.count(eaten) == 0; }),
                    roughly(seconds * second));
    }
    for (const MaterialId immune : {iron, glass, water, lava}) {
        Sand world = pair_of(acid, immune);
        run(world, 20 * second);
        EXPECT_EQ(world.count(immune), 1);
        EXPECT_EQ(world.awake_chunks(), 0);
    }
}

TEST(SandFire, DiesInSevenTicksUnlessItOrTheFireBelowHasFuel) {
    Sand world({.size = {1, 4}});
    world.fill({{0, 0}, {1, 3}}, fire);
    world.paint({0, 3}, wood);
    run(world, 6);
    EXPECT_EQ(world.count(fire), 3);
    run(world, 1);
    EXPECT_EQ(world.material_at({0, 0}), air);
    EXPECT_EQ(world.count(fire), 2);
}

TEST(SandFire, WearsFuelAtItsRateAndSpreadsByChance) {
    for (const auto& [fuel, period] : {std::pair{wood, 10}, {oil, 3}}) {
        double ticks = 0;
        double wear = 0;
        constexpr int fires = 400;
        for (int seed = 0; seed < fires; ++seed) {
            Sand world = pair_of(fire, fuel, seed);
            int health = 255;
            for (; world.material_at({1, 0}) == fuel; world.step(), ++ticks)
                health = world.at({1, 0}).health;
            wear += 255 - health;
        }
        EXPECT_THAT(ticks / fires, roughly(250));
        EXPECT_THAT(ticks / wear, roughly(period));
    }
}

TEST(SandFire, ThrowsTonguesSparksAndSmokeThatLiveTheirTime) {
    std::map<MaterialId, double> thrown;
    std::map<MaterialId, std::pair<int, int>> lives{
        {fire, {255, 0}}, {spark, {255, 0}}, {smoke, {255, 0}}};
    constexpr int fires = 3000;
    for (int seed = 0; seed < fires; ++seed) {
        Sand world({.size = {5, 5}, .seed = static_cast<std::uint64_t>(seed)});
        world.paint({2, 4}, fire);
        world.step();
        for (int place = 0; place < 25; ++place) {
            const SandCell cell = world.at({place % 5, place / 5});
            if (cell.material == air ||
                (cell.material == fire && (cell.flags & sand_flags::tongue) == 0))
                continue;
            thrown[cell.material] += 1.0 / fires;
            auto& [least, most] = lives[cell.material];
            least = std::min<int>(least, cell.health);
            most = std::max<int>(most, cell.health);
        }
    }
    EXPECT_THAT(thrown[fire], roughly(1.0 / 5));
    EXPECT_THAT(thrown[spark], roughly(1.0 / 16));
    EXPECT_THAT(thrown[smoke], roughly(1.0 / 6));
    EXPECT_THAT(lives[fire], testing::Pair(4, 12));
    EXPECT_THAT(lives[spark], testing::Pair(roughly(30), roughly(80)));
    EXPECT_THAT(lives[smoke], testing::Pair(roughly(140), roughly(220)));

    for (const SandCell cell : {SandCell{smoke, 9}, SandCell{fire, 9, 255, sand_flags::tongue}}) {
        Sand world({.size = {9, 9}});
        world.set({4, 8}, cell);
        EXPECT_EQ(run_until(world, 99, [&] { return world.count(cell.material) == 0; }), 9);
    }
}

TEST(SandFire, BurnsABeamAwayAndThenSleeps) {
    Sand world({.size = {40, 40}});
    world.fill({{5, 30}, {30, 4}}, wood);
    world.paint({20, 29}, fire);
    EXPECT_TRUE(falls_asleep(world, 120 * second));
    EXPECT_EQ(world.count(air), 1600);
}

}  // namespace
}  // namespace loam
