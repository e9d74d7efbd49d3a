#pragma once

// The one record that everything is drawn from. The vertex shader in shader_source.cpp reads it.

#include <loam/core/trig.hpp>
#include <loam/ecs/transform.hpp>
#include <loam/gfx/sprite.hpp>

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>

namespace loam::detail {

inline constexpr int texture_slots = 8;

enum class QuadKind : std::uint8_t {
    sprite,    ///< `a` and `b` are corners before rotation, and `c` is their texels.
    box,       ///< `a` and `b` are corners, and `c` is the corner radius and the outline.
    line,      ///< `a` and `b` are its ends, and `c` starts with its width.
    triangle,  ///< `a`, `b` and `c` are corners.
};

struct Quad {
    // The fields of `style`, from its lowest bit.
    static constexpr int turn_shift = 0;  // 16 bits of a full turn about the centre
    static constexpr int flash_shift = 16;
    static constexpr int kind_shift = 24;
    static constexpr int additive_shift = 26;
    static constexpr int slot_shift = 29;

    Vec2 a;
    Vec2 b;
    std::array<std::uint32_t, 2> c;
    Color tint;
    std::uint32_t style;

    [[nodiscard]] QuadKind kind() const { return static_cast<QuadKind>((style >> kind_shift) & 3); }
    [[nodiscard]] std::uint32_t slot() const { return style >> slot_shift; }
};
static_assert(sizeof(Quad) == 32, "a quad is two RGBA32UI texels");

/// What a quad is drawn with. Both are small indices, into Materials and DrawList::clips.
struct Brush {
    std::uint16_t material;
    std::uint16_t clip;
};

/// A rectangle by its corners, which is what culling compares.
struct Bounds {
    Vec2 low;
    Vec2 high;

    [[nodiscard]] static Bounds around(Vec2 a, Vec2 b) { return {glm::min(a, b), glm::max(a, b)}; }

    /// Each comparison alone is a coin toss for the branch predictor, so none of them branches.
    [[nodiscard]] bool overlaps(const Bounds& other) const {
        const unsigned across = unsigned{low.x < other.high.x} & unsigned{other.low.x < high.x};
        const unsigned down = unsigned{low.y < other.high.y} & unsigned{other.low.y < high.y};
        return (across & down) != 0;
    }
};

[[nodiscard]] inline std::uint32_t pack_texel(int x, int y) {
    return static_cast<std::uint16_t>(x) | static_cast<std::uint32_t>(y) << 16;
}

[[nodiscard]] inline IVec2 unpack_texel(std::uint32_t word) {
    return {static_cast<std::int16_t>(word), static_cast<std::int16_t>(word >> 16)};
}

[[nodiscard]] inline std::uint32_t blend_style(Blend blend) {
    return std::uint32_t{blend == Blend::additive} << Quad::additive_shift;
}

[[nodiscard]] inline Quad image_quad(Rect area, IRect region, Color tint) {
    return {area.position,
            area.end(),
            {pack_texel(region.position.x, region.position.y),
             pack_texel(region.end().x, region.end().y)},
            tint,
            0};
}

[[nodiscard]] inline Quad shape_quad(QuadKind kind, Vec2 a, Vec2 b, Vec2 c, Color color) {
    return {a,
            b,
            {std::bit_cast<std::uint32_t>(c.x), std::bit_cast<std::uint32_t>(c.y)},
            color,
            static_cast<std::uint32_t>(kind) << Quad::kind_shift};
}

/// Where a sprite lies. It is all that culling needs, so the rest is packed only for what is seen.
class PlacedSprite {
public:
    PlacedSprite(const Sprite& sprite, const Transform& transform, IVec2 texture_size)
        : sprite_(sprite), region_(sprite.region.empty() ? IRect{{}, texture_size} : sprite.region),
          rotation_(transform.rotation) {
        const Vec2 size = sprite.size.x > 0 ? sprite.size : Vec2(region_.size);
        size_ = size * transform.scale;
        corner_ = transform.position - sprite.origin * size_;
        if (rotation_ == 0) return;
        // The GPU turns a quad about its centre, so only an origin elsewhere needs a sine here.
        const Vec2 to_center = (0.5F - sprite.origin) * size_;
        if (to_center != Vec2{}) corner_ += rotated(to_center, rotation_) - to_center;
    }

    [[nodiscard]] Bounds bounds() const {
        if (rotation_ == 0) return Bounds::around(corner_, corner_ + size_);
        const Vec2 center = corner_ + size_ / 2.0F;
        const float reach = length(size_) / 2;
        return {center - reach, center + reach};
    }

    [[nodiscard]] Quad quad() const {
        // Flips differ from one sprite to the next, so they are arithmetic and not branches.
        const IVec2 flipped = region_.size * IVec2(sprite_.flip_x, sprite_.flip_y);
        const IRect region{region_.position + flipped, region_.size - 2 * flipped};
        Quad quad = image_quad({corner_, size_}, region, sprite_.tint);

        const float flash = std::min(1.0F, std::max(0.0F, sprite_.flash));
        quad.style = blend_style(sprite_.blend) | static_cast<std::uint32_t>(flash * 255)
                                                      << Quad::flash_shift;
        if (rotation_ != 0)
            quad.style |= static_cast<std::uint16_t>(std::llrint(rotation_ * (65536 / tau)));
        return quad;
    }

private:
    const Sprite& sprite_;
    IRect region_;
    float rotation_;
    Vec2 size_;
    Vec2 corner_;
};

}  // namespace loam::detail
