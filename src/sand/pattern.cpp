#include <loam/core/random.hpp>
#include <loam/sand/detail/pattern.hpp>

#include <algorithm>
#include <cmath>

namespace loam::detail {
namespace {

/// From -1 to 1, as a texture that repeats and is filtered gives it.
float noise_at(Vec2 point) {
    const std::span<const Color> noise = pattern_noise();
    const Vec2 corner = glm::floor(point - 0.5F);
    const Vec2 part = point - 0.5F - corner;
    const auto texel = [&](int x, int y) {
        const IVec2 at = (IVec2(corner) + IVec2{x, y}) & (noise_side - 1);
        return static_cast<float>(noise[at.y * noise_side + at.x].r) / 127.5F - 1;
    };
    return lerp(lerp(texel(0, 0), texel(1, 0), part.x), lerp(texel(0, 1), texel(1, 1), part.x),
                part.y);
}

float pattern_at(Grain grain, Vec2 at) {
    if (grain == Grain::noise) return noise_at(at);
    if (grain == Grain::blotches)
        return std::floor(noise_at(at / Vec2{7, 5}) * 2.2F + noise_at(at) * 0.35F + 0.5F) * 0.5F;
    if (grain != Grain::fibres) return 0;
    const float across = glm::fract((at.x + 3 * noise_at(at / Vec2{23, 17})) / 5);
    return (across < 0.25F ? -0.85F : 1.1F - across) + 0.15F * noise_at(at);
}

}  // namespace

std::span<const Color> pattern_noise() {
    static const std::vector<Color> noise = [] {
        std::vector<Color> texels(std::size_t{noise_side} * noise_side);
        Random random(1);
        for (Color& texel : texels)
            for (std::uint8_t* channel : {&texel.r, &texel.g, &texel.b, &texel.a})
                *channel = static_cast<std::uint8_t>(random.real(0, 255.99F));
        return texels;
    }();
    return noise;
}

std::uint8_t shade_at(Grain grain, IVec2 cell) {
    return static_cast<std::uint8_t>(
        8.5F + 7 * std::clamp(pattern_at(grain, Vec2(cell) + 0.5F), -1.0F, 1.0F));
}

}  // namespace loam::detail
