#include "descent/materials.hpp"

#include <loam/core/noise.hpp>

#include <algorithm>

namespace assetgen::descent {
namespace {

constexpr int variant_count = 16;

/// One variant of a material. Whatever touches its edges is the same in all of them.
class Swatch {
public:
    Swatch(const Material& material, IVec2 size, int variant)
        : material_(material), tones_(material.tones), size_(size), variant_(variant) {}

    [[nodiscard]] Color at(IVec2 pixel) const {
        switch (material_.pattern) {
        case Pattern::blocks:
        case Pattern::plates:
        case Pattern::courses: return laid(pixel);
        case Pattern::cobbles: return cobbled(pixel);
        case Pattern::blotches: return blotched(pixel);
        case Pattern::ripples: break;
        }
        return rippled(pixel);
    }

private:
    [[nodiscard]] Vec2 in_grains(IVec2 pixel) const {
        return (Vec2(pixel) + 0.5F) * Vec2(material_.grain) / Vec2(size_);
    }

    [[nodiscard]] IVec2 wrapped(IVec2 grain) const {
        return (grain + 2 * material_.grain) % material_.grain;
    }

    /// A stone's own shade, with some grit.
    [[nodiscard]] Color body(IVec2 pixel, float shade) const {
        const Color color = lerp(tones_[2], tones_[1], shade < 0.6F ? 0.0F : 0.55F);
        return speckle(pixel, variant_) < 0.05F ? lerp(color, tones_[1], 0.7F) : color;
    }

    [[nodiscard]] Color laid(IVec2 pixel) const {
        const IVec2 stone = size_ / material_.grain;
        IVec2 place = pixel;
        const bool is_shifted = material_.pattern == Pattern::courses && pixel.y / stone.y % 2 == 1;
        if (is_shifted) place.x = (place.x + stone.x / 2) % size_.x;
        const IVec2 within = place % stone;
        if (within.x == stone.x - 1 || within.y == stone.y - 1) return tones_[0];

        const IVec2 from_edge = glm::min(within, stone - 2 - within);
        if (material_.pattern == Pattern::plates && from_edge == IVec2{2}) return tones_[0];
        if (within.y == 0 || within.x == 0) return tones_[3];
        const bool crosses_edge = is_shifted && place.x < stone.x;
        return body(pixel, speckle(place / stone, crosses_edge ? 0 : variant_));
    }

    /// The stone whose middle is nearest.
    [[nodiscard]] IVec2 cobble_at(IVec2 pixel) const {
        const Vec2 point = in_grains(pixel);
        IVec2 nearest{};
        float shortest = 9;
        for (int around = 0; around < 9; ++around) {
            const IVec2 grain = IVec2(glm::floor(point)) + IVec2{around % 3, around / 3} - 1;
            const Vec2 jitter{speckle(wrapped(grain), 1), speckle(wrapped(grain), 2)};
            const float gap = distance(point, Vec2(grain) + 0.1F + 0.8F * jitter);
            if (gap >= shortest) continue;
            shortest = gap;
            nearest = grain;
        }
        return nearest;
    }

    [[nodiscard]] Color cobbled(IVec2 pixel) const {
        const IVec2 stone = cobble_at(pixel);
        const auto ends = [&](int x, int y) { return cobble_at(pixel + IVec2{x, y}) != stone; };
        if (ends(1, 0) || ends(0, 1)) return tones_[0];
        if (ends(0, -1) || ends(-1, 0)) return tones_[3];
        return ends(0, 2) ? tones_[1] : body(pixel, speckle(wrapped(stone), 3));
    }

    /// The first variant covers half of a floor, so it has nothing that catches the eye.
    [[nodiscard]] float own_height(IVec2 corner) const {
        const float height = speckle(corner, variant_);
        return variant_ == 0 ? lerp(height, 0.48F, 0.62F) : height;
    }

    /// From 0 to 1. It is middling on the edges, where a hill would show in every tile.
    [[nodiscard]] float height_at(IVec2 pixel) const {
        return value_noise(in_grains(pixel), [&](IVec2 corner) {
            corner = wrapped(corner);
            const bool is_shared = corner.x == 0 || corner.y == 0;
            return is_shared ? 0.3F + 0.4F * speckle(corner, 0) : own_height(corner);
        });
    }

    [[nodiscard]] Color blotched(IVec2 pixel) const {
        const auto has_grit = [&](int y) {
            return speckle({(pixel.x + y) / 2, y}, variant_) < 0.022F;
        };
        if (has_grit(pixel.y)) return tones_[3];
        if (has_grit(pixel.y - 1)) return tones_[1];
        if (height_at(pixel) > 0.27F) return tones_[2];
        // A hollow, in the shadow of its upper edge.
        return height_at(pixel - IVec2{0, 1}) > 0.27F ? tones_[1]
                                                      : lerp(tones_[1], tones_[2], 0.4F);
    }

    [[nodiscard]] Color rippled(IVec2 pixel) const {
        const float height = height_at(pixel);
        if (std::abs(height - 0.66F) < 0.035F) return tones_[3];
        return tones_[height > 0.55F ? 2 : height > 0.28F ? 1 : 0];
    }

    const Material& material_;
    const Ramp& tones_;
    IVec2 size_;
    int variant_;
};

}  // namespace

Ramp tones_of(std::uint32_t body, float contrast) {
    const Color color = rgb(body);
    return {lerp(color, ink, 2.6F * contrast), lerp(color, ink, 1.2F * contrast), color,
            lerp(color, bone[3], 0.6F * contrast)};
}

Image variants_of(const Material& material, IVec2 size, const Dyes& dyes) {
    std::array<Image, variant_count> variants;
    for (int index = 0; index < variant_count; ++index) {
        const Swatch swatch(material, size, index);
        variants.at(index) = painted(size, [&](IVec2 pixel) { return swatch.at(pixel); });
    }
    // Large tiles can bear more detail than small ones.
    const int detailed =
        std::min(static_cast<int>(material.details.size()) * size.x / 16, variant_count - 1);
    for (int index = 1; index <= detailed; ++index) {
        const Image detail = drawn(material.details[index % material.details.size()],
                                   {material.tones, dyes.trim, dyes.glow});
        const Vec2 place{speckle({index, 0}, 4), speckle({index, 1}, 4)};
        overlay(variants.at(index), detail,
                IVec2(Vec2(size - detail.size()) * (0.2F + 0.6F * place)));
    }
    return sheet_of(variants, variant_count);
}

Image as_faces(const Image& variants) {
    const int foot = variants.size().y - 5;
    return painted(variants.size(), [&](IVec2 pixel) {
        if (pixel.y == 0) return lerp(variants[pixel], bone[3], 0.3F);
        const float shadow = pixel.y == 1 ? 0.3F : 0.11F * static_cast<float>(pixel.y - foot);
        return lerp(variants[pixel], ink, shadow);
    });
}

}  // namespace assetgen::descent
