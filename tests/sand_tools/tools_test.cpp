#include <loam/core/random.hpp>
#include <loam/sand/sand_tools.hpp>

#include <gtest/gtest.h>

#include <limits>

namespace loam {
namespace {

using namespace materials;

Sand filled(MaterialId material, IVec2 size = {96, 96}) {
    Sand sand({.size = size});
    sand.fill(sand.bounds(), material);
    return sand;
}

IVec2 any_cell(Random& random, int low, int high) {
    return {random.integer(low, high), random.integer(low, high)};
}

TEST(SandBrushes, ACircleIsRoundAndMayKeepToAir) {
    Sand sand = filled(air);
    sand.fill({{0, 21}, {96, 10}}, stone);
    paint_circle(sand, {20, 20}, {.material = water, .radius = 4, .only_into_air = true});
    EXPECT_EQ(sand.count(water), 5 + 7 + 9 + 9 + 9);
    EXPECT_EQ(sand.count(stone), 960);
    paint_circle(sand, {50, 20}, {.material = iron, .radius = 4});
    EXPECT_EQ(sand.count(iron), 69);
    paint_circle(sand, {0, 0}, {.material = wood, .radius = 1});
    EXPECT_EQ(sand.count(wood), 4);
}

TEST(SandBrushes, ALineIsTheCirclesAlongAThinLineWithoutGaps) {
    Random random(1);
    for (int round = 0; round < 40; ++round) {
        const IVec2 from = any_cell(random, 0, 47);
        const IVec2 to = any_cell(random, 0, 47);
        const SandBrush brush{.material = stone, .radius = random.integer(0, 7)};
        Sand thin = filled(air, {48, 48});
        Sand thick = thin;
        Sand circles = thin;
        paint_line(thin, from, to, {.material = stone});
        paint_line(thick, from, to, brush);
        for (int index = 0; index < 48 * 48; ++index)
            if (const IVec2 cell{index % 48, index / 48}; thin.material_at(cell) == stone)
                paint_circle(circles, cell, brush);
        EXPECT_EQ(thin.count(stone), std::abs(to.x - from.x) + std::abs(to.y - from.y) + 1);
        EXPECT_EQ(thin.material_at(to), stone);
        EXPECT_EQ(thick.hash(), circles.hash());
    }
}

TEST(SandDigging, TakesStrokesByHardnessAndSaysWhatItRemoved) {
    for (const auto& [material, expected] :
         {std::pair{earth, 1}, {wood, 2}, {ice, 4}, {stone, 7}, {iron, 12}}) {
        Sand sand = filled(material, {16, 16});
        int strokes = 1;
        SandHaul haul;
        while ((haul = dig(sand, {8, 8})).total() == 0 && strokes < 99) ++strokes;
        EXPECT_EQ(strokes, expected) << sand.materials()[material].name;
        EXPECT_EQ(haul[material], 69);
        EXPECT_EQ(sand.count(air), 69);
    }
}

TEST(SandDigging, LeavesLiquidsAndWhatItSpares) {
    for (const MaterialId material : {water, player}) {
        Sand sand = filled(material, {16, 16});
        const std::uint64_t before = sand.hash();
        EXPECT_EQ(dig(sand, {8, 8}, {.strength = 1000}).total(), 0);
        EXPECT_EQ(sand.hash(), before);
    }
}

TEST(SandBlasts, LeaveAHotCraterOfFlamesThatIsSmallerInHarderGround) {
    Random random(1);
    Sand rock = filled(stone);
    Sand soil = filled(earth);
    const SandHaul haul = explode(rock, {48, 48}, random);
    EXPECT_EQ(haul[stone] + rock.count(stone), 96 * 96);
    EXPECT_GT(haul[stone], 500);
    EXPECT_GT(explode(soil, {48, 48}, random)[earth], haul[stone]);
    for (const MaterialId material : {fire, spark, smoke}) EXPECT_GT(rock.count(material), 10);
    EXPECT_GT(rock.at({48 + 17, 48}).temperature, 100);
    EXPECT_EQ(rock.at({48 + 25, 48}), rock.fresh(stone));
}

TEST(SandBlasts, SetFuelAlightButBurnOutInStone) {
    Random random(1);
    for (const MaterialId material : {wood, stone}) {
        Sand sand = filled(material);
        explode(sand, {48, 48}, random);
        for (int tick = 0; tick < 90; ++tick) sand.step();
        EXPECT_EQ(sand.count(fire) > 0, material == wood);
    }
}

TEST(SandRays, ReportWhereAndHowTheyHit) {
    Sand sand = filled(air);
    sand.fill({{20, 0}, {5, 96}}, water);
    sand.fill({{40, 0}, {5, 96}}, stone);
    const MaterialSet solid = solid_materials(sand.materials());
    const SandHit hit = cast_ray(sand, {10, 10.5F}, {70, 10.5F}, solid).value();
    EXPECT_EQ(hit.cell, IVec2(40, 10));
    EXPECT_EQ(hit.material, stone);
    EXPECT_EQ(hit.point, Vec2(40, 10.5F));
    EXPECT_EQ(hit.normal, IVec2(-1, 0));
    EXPECT_EQ(hit.distance, 30);

    EXPECT_EQ(cast_ray(sand, {10, 10}, {70, 10}, {water}).value().cell.x, 20);
    EXPECT_FALSE(cast_ray(sand, {10, 10}, {39.9F, 50}, solid));
    EXPECT_FALSE(cast_ray(sand, {10, 10}, {70, 10}, solid_materials(sand.materials(), {stone})));
    EXPECT_EQ(cast_ray(sand, {41, 10}, {41, 10}, solid).value().normal, IVec2());
    EXPECT_EQ(cast_ray(sand, {10, 10}, {10, -1e30F}, solid).value().cell, IVec2(10, -1));
    const Vec2 nowhere{std::numeric_limits<float>::quiet_NaN()};
    EXPECT_EQ(cast_ray(sand, {10, 10}, nowhere, solid).value().material, wall);
}

TEST(SandRays, NeverLeaveADiamondOneCellThick) {
    Sand sand = filled(air);
    for (int x = -20; x <= 20; ++x)
        for (const int side : {-1, 1}) sand.paint({48 + x, 48 + side * (20 - std::abs(x))}, stone);
    Random random(2);
    for (int round = 0; round < 2000; ++round) {
        const Vec2 from = center_of(any_cell(random, 40, 56));
        const Vec2 way = round % 2 == 0 ? random.direction()
                                        : Vec2(any_cell(random, 0, 1) * 2 - 1);  // Through corners.
        ASSERT_EQ(cast_ray(sand, from, from + way * 60.0F, {stone}).value().material, stone);
    }
}

TEST(SandRays, PassNothingThatFineSamplingFinds) {
    Random random(3);
    Sand sand = filled(air);
    for (int count = 0; count < 200; ++count) sand.paint(any_cell(random, 0, 95), stone);
    for (int round = 0; round < 300; ++round) {
        const Vec2 from = random.point_in({{1, 1}, {94, 94}});
        const Vec2 to = random.point_in({{1, 1}, {94, 94}});
        const std::optional<SandHit> hit = cast_ray(sand, from, to, {stone});
        const Vec2 end = hit ? hit->point : to;
        if (hit) {
            const Vec2 off_center = glm::abs(end - center_of(hit->cell));
            ASSERT_LT(std::max(off_center.x, off_center.y), 0.501F);
        }
        for (int sample = 0; sample < 500 && end != from; ++sample)
            ASSERT_EQ(sand.material_at(cell_at(lerp(from, end, static_cast<float>(sample) / 500))),
                      air);
    }
}

}  // namespace
}  // namespace loam
