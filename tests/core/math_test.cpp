#include <loam/core/color.hpp>
#include <loam/core/hash.hpp>
#include <loam/core/random.hpp>
#include <loam/core/trig.hpp>

#include <gmock/gmock.h>

#include <climits>
#include <cmath>
#include <numeric>

namespace loam {
namespace {

TEST(Trig, IsAsCloseToTheTrueValuesAsItsHeaderSays) {
    Random random(1);
    for (int i = 0; i < 100'000; ++i) {
        const float angle = random.real(-1, 1) * (i % 2 == 0 ? 7 : 1e6F);
        ASSERT_NEAR(loam::sin(angle), std::sin(double{angle}), 1.2e-7) << angle;
        ASSERT_NEAR(loam::cos(angle), std::cos(double{angle}), 1.2e-7) << angle;
        const Vec2 point = random.point_in({{-9, -9}, {18, 18}});
        ASSERT_NEAR(loam::atan2(point.y, point.x), std::atan2(double{point.y}, point.x), 2.4e-7);
    }
    EXPECT_EQ(direction(0), Vec2(1, 0));
    EXPECT_EQ(loam::atan2(0, 0), 0);
    EXPECT_NEAR(length(direction(3e38F)), 1, 1e-6);
    EXPECT_TRUE(std::isnan(loam::sin(INFINITY)));
    EXPECT_LT(distance(rotated({2, 0}, pi / 2), Vec2(0, 2)), 1e-6);
}

// Replays depend on these bits. If this fails on some machine, that machine's build is wrong.
TEST(Determinism, TrigAndRandomGiveThePinnedBits) {
    Random random(7, "pinned");
    std::vector<float> values;
    for (int i = 0; i < 1000; ++i) {
        const Vec2 point = random.point_in({{-50, -50}, {100, 100}});
        values.insert(values.end(),
                      {loam::sin(point.x), loam::cos(point.y), loam::atan2(point.y, point.x),
                       static_cast<float>(random.integer(-3, 1000))});
    }
    EXPECT_EQ(hash_bytes(std::as_bytes(std::span(values))), 4834899787107957263U);
}

TEST(Random, StreamsDependOnSeedAndName) {
    EXPECT_EQ(Random(1, "a").bits(), Random(1, "a").bits());
    EXPECT_NE(Random(1, "a").bits(), Random(2, "a").bits());
    EXPECT_NE(Random(1, "a").bits(), Random(1, "b").bits());
}

TEST(Random, IntegersCoverTheirRangeEvenly) {
    Random random(3);
    std::array<int, 6> counts{};
    for (int i = 0; i < 60'000; ++i) ++counts.at(random.integer(-2, 3) + 2);
    EXPECT_THAT(counts, testing::Each(testing::AllOf(testing::Gt(9'600), testing::Lt(10'400))));
    EXPECT_EQ(random.integer(INT_MAX, INT_MAX), INT_MAX);
    EXPECT_NE(random.integer(INT_MIN, INT_MAX), random.integer(INT_MIN, INT_MAX));
    EXPECT_DEATH(random.integer(2, 1), "smaller bound first");
}

TEST(Random, ShuffleReordersAndLosesNothing) {
    std::vector<int> sorted(50);
    std::iota(sorted.begin(), sorted.end(), 0);
    std::vector<int> shuffled = sorted;
    Random(4).shuffle(shuffled);
    EXPECT_NE(shuffled, sorted);
    EXPECT_TRUE(std::ranges::is_permutation(shuffled, sorted));
}

TEST(Rect, AgreesWithTheCellsThatItContains) {
    Random random(5);
    const auto corner = [&] { return IVec2{random.integer(0, 5), random.integer(0, 5)}; };
    for (int round = 0; round < 500; ++round) {
        const IRect a = IRect::from_corners(corner(), corner());
        const IRect b = IRect::from_corners(corner(), corner());
        bool shared = false;
        for (int i = 0; i < 36; ++i) {
            const IVec2 cell{i % 6, i / 6};
            ASSERT_EQ(a.intersection(b).contains(cell), a.contains(cell) && b.contains(cell));
            shared = shared || (a.contains(cell) && b.contains(cell));
        }
        ASSERT_EQ(a.overlaps(b), shared);
    }
}

TEST(Vector, ZeroLengthsAreHarmless) {
    EXPECT_EQ(normalized({}), Vec2{});
    EXPECT_EQ(normalized({0, -3}), Vec2(0, -1));
    EXPECT_EQ(move_toward({1, 1}, {1, 1}, 0), Vec2(1, 1));
    EXPECT_EQ(move_toward({0, 0}, {4, 0}, 1), Vec2(1, 0));
}

TEST(Vector, OfWholeNumbersIsScaledInPlaceAsAnIntIs) {
    IVec2 cell{9, -4};
    EXPECT_EQ(cell *= 0.5, IVec2(4, -2));
    EXPECT_EQ(cell *= 1.5F, IVec2(6, -3));
    EXPECT_EQ(cell /= 0.5F, IVec2(12, -6));
    EXPECT_EQ(cell /= 5, IVec2(2, -1));
}

TEST(Vector, TakesAnyNumberOnEitherSide) {
    const Vec2 position{3, -8};
    EXPECT_EQ(position * 2, Vec2(6, -16));
    EXPECT_EQ(2U * position, Vec2(6, -16));
    EXPECT_EQ(position / 2, Vec2(1.5F, -4));
    EXPECT_EQ(24 / position, Vec2(8, -3));
    EXPECT_EQ(position + std::size_t{1}, Vec2(4, -7));
    EXPECT_EQ(0.5 + position, Vec2(3.5F, -7.5F));
    EXPECT_EQ(position - 0.5, Vec2(2.5F, -8.5F));
    EXPECT_EQ(1 - position, Vec2(-2, 9));

    // A double becomes a float first, in both forms.
    Vec2 scaled = position;
    scaled *= 0.1;
    EXPECT_EQ(position * 0.1, scaled);
    EXPECT_EQ(position * 0.1F, scaled);
    scaled /= 3;
    EXPECT_EQ(position * 0.1 / 3, scaled);
}

TEST(Vector, WholeNumbersBecomeFloatsOnlyBesideFractions) {
    const IVec2 cell{3, -5};
    EXPECT_EQ(cell * 0.5F, Vec2(1.5F, -2.5F));
    EXPECT_EQ(0.5 + cell, Vec2(3.5F, -4.5F));
    EXPECT_EQ(cell * Vec2(0.5F, 2), Vec2(1.5F, -10));
    EXPECT_EQ(Vec2(0.5F, 0) - cell, Vec2(-2.5F, 5));
    EXPECT_EQ(cell / std::size_t{2}, IVec2(1, -2));
}

TEST(Color, BlendsAndFades) {
    EXPECT_EQ(lerp(colors::black, colors::white, 0.5F), (Color{128, 128, 128}));
    EXPECT_EQ(lerp(colors::black, rgb(0x123456), 9), (Color{0x12, 0x34, 0x56}));
    EXPECT_EQ(rgb(0xff0000).faded(0.25F), (Color{255, 0, 0, 64}));
    EXPECT_EQ(tinted(rgb(0xff8000), {128, 128, 255, 0}), (Color{128, 64, 0, 0}));
}

}  // namespace
}  // namespace loam
