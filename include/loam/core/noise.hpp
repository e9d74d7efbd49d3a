#pragma once

// Smooth noise for hills, caves and textures. It gives the same bits on every target, so a world
// can be made again from its seed:
//
//     const ValueNoise hills = ValueNoise::from(random);
//     const float height = 60 * hills.fractal({x / 400, 0}, 3);

#include <loam/core/math.hpp>
#include <loam/core/random.hpp>

#include <cstdint>

namespace loam {

/// Value noise over values of your own, as for noise that tiles: `value_at(IVec2)` at whole points,
/// and a smooth blend of the four nearest between them.
template <class ValueAt>
[[nodiscard]] float value_noise(Vec2 point, const ValueAt& value_at) {
    constexpr float farthest = 0x1p30F;  // So that the next cell's number fits an int.
    const Vec2 within_range = glm::clamp(point, -farthest, farthest);
    // This is floor, which without SSE4.1 would be a far slower call.
    IVec2 cell(within_range);
    cell -= IVec2(glm::greaterThan(Vec2(cell), within_range));

    const Vec2 part = within_range - Vec2(cell);
    const Vec2 eased = part * part * (3.0F - 2.0F * part);
    const auto along = [&](int y) {
        return lerp(value_at(IVec2{cell.x, y}), value_at(IVec2{cell.x + 1, y}), eased.x);
    };
    return lerp(along(cell.y), along(cell.y + 1), eased.y);
}

/// Endless value noise with features about one unit wide. It is plain data, so it can be state.
struct ValueNoise {
    std::uint32_t seed = 0;

    /// Takes its seed from the stream's next number.
    [[nodiscard]] static ValueNoise from(Random& random) {
        return {static_cast<std::uint32_t>(random.bits())};
    }

    /// From -1 to 1.
    [[nodiscard]] float at(Vec2 point) const {
        // Stored worlds depend on every constant in this struct, the offset too.
        return value_noise(point + 64.0F, [this](IVec2 corner) {
            std::uint32_t bits = seed + static_cast<std::uint32_t>(corner.x) * 0x9e3779b1U +
                                 static_cast<std::uint32_t>(corner.y) * 0x85ebca77U;
            bits = (bits ^ (bits >> 15)) * 0x2c1b3c6dU;
            bits = (bits ^ (bits >> 13)) * 0x297a2d39U;
            return static_cast<float>(bits >> 8) * 0x1p-23F - 1;
        });
    }

    /// In one dimension, with features about `width` units wide.
    [[nodiscard]] float along(int x, float width) const {
        return at({static_cast<float>(x) / width, 0});
    }

    /// The sum of so many octaves, each 2.3 times as fine as the one before and 0.42 times as
    /// strong. It stays between -1.07 and 1.07.
    [[nodiscard]] float fractal(Vec2 point, int octaves) const {
        float sum = 0;
        float weight = 0.62F;
        for (int octave = 0; octave < octaves; ++octave) {
            sum += weight * at(point);
            point = point * 2.3F + 7.7F;
            weight *= 0.42F;
        }
        return sum;
    }
};

}  // namespace loam
