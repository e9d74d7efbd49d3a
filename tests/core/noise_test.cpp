#include <loam/core/hash.hpp>
#include <loam/core/noise.hpp>

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace loam {
namespace {

TEST(Noise, BlendsTheFourValuesAroundAPointOnBothSidesOfZero) {
    const auto value_at = [](IVec2 corner) { return Random(corner.x * 1000 + corner.y).unit(); };
    Random random(1);
    for (int sample = 0; sample < 2000; ++sample) {
        const Vec2 point = random.point_in({{-20, -20}, {40, 40}});
        const Vec2 corner = glm::floor(point);
        ASSERT_EQ(value_noise(corner, value_at), value_at(corner));

        float sum = 0;
        for (const Vec2 step : {Vec2{0, 0}, {1, 0}, {0, 1}, {1, 1}}) {
            const Vec2 weight = glm::smoothstep(0.0F, 1.0F, 1.0F - glm::abs(corner + step - point));
            sum += weight.x * weight.y * value_at(corner + step);
        }
        ASSERT_NEAR(value_noise(point, value_at), sum, 1e-5F);
    }
}

TEST(Noise, IsSmoothAndFillsItsRangeEverywhere) {
    Random random(2);
    const ValueNoise noise = ValueNoise::from(random);
    std::vector<float> values;
    for (int sample = 0; sample < 5000; ++sample) {
        const Vec2 point = random.point_in({{-500, -500}, {1000, 1000}});
        values.push_back(noise.at(point));
        ASSERT_NEAR(noise.at(point + Vec2{0.01F, 0}), values.back(), 0.031F);
        ASSERT_LT(std::abs(noise.fractal(point, 8)), 1.07F);
    }
    const auto [lowest, highest] = std::ranges::minmax(values);
    EXPECT_NEAR(lowest, -0.95F, 0.05F);
    EXPECT_NEAR(highest, 0.95F, 0.05F);
    EXPECT_LE(std::abs(noise.at({3e30F, -3e30F})), 1);
}

TEST(Noise, KeepsTheValuesThatStoredWorldsWereMadeWith) {
    std::vector<float> values;
    for (const ValueNoise noise : {ValueNoise{0}, ValueNoise{0xfedcba98}})
        for (int x = -50; x < 500; ++x) {
            values.push_back(noise.along(x, 17));
            values.push_back(noise.fractal(Vec2(x, 3 * x) / 45.0F, 3));
        }
    EXPECT_EQ(hash_bytes(std::as_bytes(std::span(values))), 0x740e8e40fe3aa273U);
}

}  // namespace
}  // namespace loam
