#include "quarry.hpp"

namespace loam::test {
namespace {

using namespace materials;

/// A slab of 40x8 hangs from the world's top by a bar of 2x20.
void hang_slab(Quarry& quarry, MaterialId bar) {
    quarry.cells().fill({{99, 0}, {2, 20}}, bar);
    quarry.cells().fill({{80, 20}, {40, 8}}, stone);
    quarry.run();
}

TEST(Support, WhatIsCutOffFallsWithItsCellsAndBecomesTerrainAgain) {
    Quarry quarry;
    quarry.use_materials(
        R"({"version": 2, "materials": {"stone": {"shatters_at": 0, "conduction": 0}}})");
    hang_slab(quarry, iron);
    quarry.cells().set({85, 24}, {stone, 77, 55});
    dig(quarry.cells(), {99, 19}, {.radius = 0, .strength = 999});
    quarry.run(10);
    EXPECT_EQ(quarry.pieces(), 0U);

    dig(quarry.cells(), {100, 19}, {.radius = 0, .strength = 999});
    quarry.run();
    ASSERT_EQ(quarry.log().formed.size(), 1U);
    const Entity slab = quarry.log().formed[0].piece;
    EXPECT_EQ(quarry.world().get<Piece>(slab).cells, 320);
    EXPECT_NEAR(quarry.world().resource<Bodies>().mass_of(slab).mass, 320 * 4 / 1024.0F, 1e-4F);

    quarry.run(240);
    EXPECT_FALSE(quarry.world().alive(slab));
    EXPECT_EQ(quarry.cells().count(stone, {{79, Quarry::floor - 9}, {42, 9}}), 320U);
    int marked = 0;
    for (int y = 0; y < Quarry::floor; ++y)
        for (int x = 0; x < 200; ++x)
            marked += quarry.cells().at({x, y}).health == 77 &&
                              quarry.cells().at({x, y}).temperature == 55
                          ? 1
                          : 0;
    EXPECT_EQ(marked, 1);
    EXPECT_EQ(quarry.cells().awake_chunks(), 0);
}

TEST(Support, IsLostToFireAcidHeatAndBlasts) {
    Random random(1);
    const std::vector<std::pair<MaterialId, std::function<void(Sand&)>>> ways{
        {wood, [](Sand& cells) { paint_circle(cells, {100, 10}, {fire, 4, true}); }},
        {wood, [](Sand& cells) { cells.fill({{90, 14}, {9, 6}}, acid); }},
        {ice,
         [](Sand& cells) { cells.set({{99, 9}, {2, 1}}, std::vector(2, SandCell{ice, 255, 90})); }},
        {iron, [&](Sand& cells) { explode(cells, {100, 8}, random, {.radius = 5}); }}};
    for (const auto& [bar, attack] : ways) {
        Quarry quarry;
        quarry.cells().fill({{88, 12}, {2, 8}}, glass);  // It keeps the acid by the bar.
        hang_slab(quarry, bar);
        attack(quarry.cells());
        quarry.run(900);
        EXPECT_GT(quarry.top_of(stone), 80) << int(bar);
    }
}

TEST(Support, WhatFloatsAtTheStartStaysUntilItIsDisturbed) {
    Quarry quarry;
    quarry.cells().fill({{60, 50}, {60, 6}}, wood);
    quarry.world().spawn(Transform{{70, 40}}, SandBody{},
                         SandWalker{.intent = {.move = {0.3F, 0}}});
    for (int tick = 0; tick < 120; ++tick) {
        quarry.cells().fill({{116, 30}, {6, 1}}, sand);
        quarry.run();
    }
    EXPECT_EQ(quarry.top_of(wood), 50);
    quarry.cells().paint({60, 55}, air);
    quarry.run(60);
    EXPECT_GT(quarry.top_of(wood), 80);
}

TEST(Support, ABodyBringsDownOnlyWhatFloatsAndIsFarLighter) {
    Quarry quarry;
    quarry.cells().fill({{49, 60}, {2, 2}}, wood);
    quarry.cells().fill({{120, 60}, {60, 6}}, wood);
    const Entity on_a_speck = quarry.block({50, 54}, {30, 10}, stone);
    const Entity on_a_ledge = quarry.block({150, 40}, {30, 10}, stone);
    quarry.run(120);
    EXPECT_GT(quarry.position(on_a_speck).y, 105);
    EXPECT_LT(quarry.position(on_a_ledge).y, 57);
}

TEST(Support, AnAnchorHoldsUpAllThatIsJoinedToIt) {
    Quarry quarry;
    quarry.use_materials(R"({"version": 2, "materials": {"glass": {"anchor": true}}})");
    quarry.cells().fill({{60, 50}, {80, 6}}, wood);
    quarry.cells().paint({59, 49}, glass);
    quarry.run();
    quarry.cells().fill({{100, 50}, {2, 6}}, air);
    quarry.run(90);
    EXPECT_EQ(quarry.top_of(wood, 0, 100), 50);
    EXPECT_GT(quarry.top_of(wood, 100), 100);
}

TEST(Support, MoreThanTheLargestPieceCountsAsGround) {
    for (const int largest : {598, 599}) {
        Quarry quarry({.largest_piece = largest});
        quarry.cells().fill({{40, 20}, {100, 6}}, stone);
        quarry.run();
        quarry.cells().paint({40, 20}, air);
        quarry.run();
        EXPECT_EQ(quarry.pieces(), largest == 599 ? 1U : 0U);
    }
}

TEST(Support, PowderBearsAHouseUntilItIsDugOrDrainsAway) {
    for (const bool drains : {false, true}) {
        Quarry quarry;
        Sand& cells = quarry.cells();
        cells.fill({{0, 60}, {200, 3}}, iron);
        cells.fill({{0, 40}, {200, 20}}, sand);
        cells.fill({{92, 28}, {16, 12}}, wood);
        quarry.run();
        cells.paint({95, 28}, air);
        quarry.run(30);
        EXPECT_THAT(quarry.log().formed, testing::IsEmpty());
        cells.fill(drains ? IRect{{98, 60}, {4, 3}} : IRect{{80, 40}, {40, 12}}, air);
        quarry.run(300);
        EXPECT_GT(quarry.top_of(wood), 31) << drains;
    }
}

TEST(Support, ATreeWithANotchTopplesThatWay) {
    Quarry quarry;
    quarry.cells().fill({{60, 40}, {8, 80}}, wood);
    quarry.run();
    quarry.cells().fill({{60, 112}, {8, 1}}, air);
    quarry.cells().fill({{62, 113}, {6, 7}}, air);
    quarry.run(240);
    EXPECT_GT(quarry.top_of(wood), 95);
    EXPECT_GT(quarry.cells().count(wood, {{90, 0}, {110, 128}}), 200U);
}

TEST(Support, AFewCellsFallAsCrumbsThatPileUpAndFloat) {
    Quarry quarry;
    Sand& cells = quarry.cells();
    cells.fill({{100, 100}, {2, 20}}, iron);
    cells.fill({{102, 108}, {98, 12}}, water);
    for (const int x : {50, 150}) cells.fill({{x, 0}, {1, 10}}, wood);
    quarry.run();
    for (const int x : {50, 150}) cells.paint({x, 0}, air);
    quarry.run(300);
    EXPECT_THAT(quarry.log().formed, testing::IsEmpty());
    EXPECT_EQ(cells.count(wood, {{45, 116}, {11, 4}}), 9U);
    EXPECT_EQ(cells.count(wood, {{102, 103}, {98, 6}}), 9U);
    EXPECT_NE(cells.at({50, 119}).flags & sand_flags::loose, 0);
}

TEST(Support, AGreatDisturbanceIsSpreadOverTicks) {
    Quarry quarry({}, {1024, 512});
    for (int beam = 0; beam < 160; ++beam)
        quarry.cells().fill({{beam % 4 * 250 + 10, beam / 4 * 12 + 8}, {230, 4}}, wood);
    quarry.run();
    for (int beam = 0; beam < 160; ++beam)
        quarry.cells().paint({beam % 4 * 250 + 10, beam / 4 * 12 + 8}, air);
    quarry.run();
    EXPECT_LT(quarry.pieces(), 40U);
    quarry.run(14);
    EXPECT_EQ(quarry.pieces(), 160U);
}

TEST(Support, SandWithoutTheModuleStaysInTheAir) {
    Sand cells({.size = {40, 40}});
    cells.fill({{10, 10}, {20, 4}}, stone);
    Random random(1);
    explode(cells, {10, 10}, random, {.radius = 3});
    EXPECT_TRUE(cells.flying().empty());
    for (int tick = 0; tick < 60; ++tick) cells.step();
    EXPECT_EQ(cells.count(stone, {{16, 10}, {14, 4}}), 56U);
}

TEST(RubbleDeathTest, NeedsASandWorld) {
    Simulation game({.scenes = {{"bare", [](Scene& scene) { scene.use(Rubble{}); }}}});
    EXPECT_DEATH(std::ignore = game.start(), "SandWorld");
}

}  // namespace
}  // namespace loam::test
