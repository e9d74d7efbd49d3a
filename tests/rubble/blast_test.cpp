#include "quarry.hpp"

namespace loam::test {
namespace {

using namespace materials;

TEST(Blast, ThrowsRealCellsWhichLandAgain) {
    Quarry quarry;
    Sand& cells = quarry.cells();
    cells.fill({{0, 80}, {200, 40}}, earth);
    quarry.run();
    Random random(1);
    const SandHaul haul = explode(cells, {100, 82}, random, {.radius = 18});
    EXPECT_EQ(cells.count(earth), 8000U - haul[earth]);
    quarry.run(20);
    EXPECT_LT(quarry.top_of(earth), 50);
    quarry.run(400);
    EXPECT_TRUE(cells.flying().empty());
    EXPECT_EQ(cells.count(earth), 8000U - haul[earth]);
    EXPECT_GT(cells.count(earth, {{0, 70}, {200, 10}}), 80U);
}

TEST(Blast, SparesAllBehindAWallThatWithstandsIt) {
    for (const MaterialId screen : {iron, wood}) {
        Quarry quarry;
        Sand& cells = quarry.cells();
        cells.fill({{112, 40}, {2, 80}}, screen);
        cells.fill({{115, 100}, {4, 20}}, ice);
        const Entity behind =
            quarry.world().spawn(Transform{{126, 116}}, Collider{.size = {8, 8}}, RigidBody{});
        const Entity before =
            quarry.world().spawn(Transform{{74, 116}}, Collider{.size = {8, 8}}, RigidBody{});
        const Entity walker = quarry.world().spawn(Transform{{100, 84}}, SandBody{});
        quarry.run(60);
        Random random(1);
        explode(cells, {100, 110}, random, {.radius = 30, .strength = 300});
        EXPECT_EQ(cells.at({115, 110}) == cells.fresh(ice), screen == iron);
        quarry.run(6);
        EXPECT_EQ(std::abs(quarry.position(behind).x - 126) < 0.1F, screen == iron);
        EXPECT_LT(quarry.position(before).x, 70);
        EXPECT_LT(quarry.position(walker).y, 82);
    }
}

TEST(Blast, AnywhereAndOfAnySizeDoesNoHarm) {
    Quarry quarry;
    quarry.run();
    Random random(1);
    for (const IVec2 center : {IVec2{-9, -9}, IVec2{199, 127}, IVec2{100, 140}, IVec2{9000, 0}})
        for (const int radius : {-3, 0, 1, 40}) {
            const std::size_t before = quarry.cells().count(iron);
            const SandHaul haul =
                explode(quarry.cells(), center, random, {.radius = radius, .heat = 0});
            EXPECT_EQ(quarry.cells().count(iron), before - haul[iron]);
            quarry.run();
        }
}

}  // namespace
}  // namespace loam::test
