#pragma once

// The one record that everything is drawn from. The vertex shader in shader_source.cpp reads it.

#include <loam/core/trig.hpp>
#include <loam/ecs/transform.hpp>
#include <loam/gfx/sprite.hpp>

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <span>

namespace loam::detail {

inline constexpr int texture_slots = 8;

enum class QuadKind : std::uint8_t {
    sprite,  ///< `a` and `b` are corners before rotation, and `c` is the region.
    box,     ///< `a` and `b` are corners, and `c` is the corner radius and the outline.
    line,    ///< `a` and `b` are its ends, and `c` starts with its width.
    /// `a` and `b` are its bounds. `c` starts with where its mesh's vertices lie among the quads,
    /// and the rest of `c` and the turn hold its three indices. See `vertex_record`.
    triangle,
};

struct Quad {
    // The fields of `style`, from its lowest bit.
    static constexpr int turn_shift = 0;  // 16 bits of a full turn about the centre
    static constexpr int flash_shift = 16;
    static constexpr int kind_shift = 24;
    static constexpr int additive_shift = 26;
    static constexpr int flip_x_shift = 27;
    static constexpr int flip_y_shift = 28;

    Vec2 a;
    Vec2 b;
    std::array<std::uint32_t, 2> c;
    Color tint;
    std::uint32_t style;

    [[nodiscard]] QuadKind kind() const { return static_cast<QuadKind>((style >> kind_shift) & 3); }
};
static_assert(sizeof(Quad) == 32, "a quad is two RGBA32UI texels");

/// An entry of the drawing order: a quad's index, and above it the slot that holds its texture.
/// Quads stay where they were written, and the GPU follows these to them.
using QuadRef = std::uint32_t;
inline constexpr int slot_shift = 29;

/// What a quad is drawn with. Both are small indices, into MaterialTable and DrawList::clips.
struct Brush {
    std::uint16_t material;
    std::uint16_t clip;
};

/// A rectangle by its corners, which is what culling compares.
struct Bounds {
    Vec2 low;
    Vec2 high;

    [[nodiscard]] static Bounds around(Vec2 a, Vec2 b) { return {glm::min(a, b), glm::max(a, b)}; }

    [[nodiscard]] bool overlaps(const Bounds& other) const {
        return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y &&
               other.low.y < high.y;
    }
};

[[nodiscard]] inline std::uint32_t pack_texel(IVec2 texel) {
    return static_cast<std::uint16_t>(texel.x) | static_cast<std::uint32_t>(texel.y) << 16;
}

[[nodiscard]] inline IVec2 unpack_texel(std::uint32_t word) {
    return {static_cast<std::int16_t>(word), static_cast<std::int16_t>(word >> 16)};
}

[[nodiscard]] inline std::uint32_t blend_style(Blend blend) {
    return std::uint32_t{blend == Blend::additive} << Quad::additive_shift;
}

/// The vertex shader takes an empty region for the whole texture.
[[nodiscard]] inline Quad image_quad(Rect area, IRect region, Color tint) {
    return {
        area.position, area.end(), {pack_texel(region.position), pack_texel(region.size)}, tint, 0};
}

[[nodiscard]] inline Quad shape_quad(QuadKind kind, Vec2 a, Vec2 b, Vec2 c, Color color) {
    return {a,
            b,
            {std::bit_cast<std::uint32_t>(c.x), std::bit_cast<std::uint32_t>(c.y)},
            color,
            static_cast<std::uint32_t>(kind) << Quad::kind_shift};
}

/// A mesh's vertices are uploaded with the quads, in records of the same shape. They are in no
/// drawing order. `c` is the texture's region, as in a sprite.
[[nodiscard]] inline Quad vertex_record(Vec2 position, Vec2 uv, Color color) {
    return {position, uv, {}, color, 0};
}

[[nodiscard]] inline Quad triangle_quad(const Bounds& bounds, std::size_t first_vertex,
                                        std::span<const std::uint16_t, 3> indices, Color color) {
    return {
        bounds.low,
        bounds.high,
        {static_cast<std::uint32_t>(first_vertex), indices[0] | std::uint32_t{indices[1]} << 16},
        color,
        static_cast<std::uint32_t>(QuadKind::triangle) << Quad::kind_shift | indices[2]};
}

/// Where a sprite lies. It is all that culling needs, so the rest is packed only for what is seen.
struct Placement {
    Vec2 a;  ///< Where its top left corner is before rotation.
    Vec2 b;
    float rotation;

    [[nodiscard]] Bounds bounds() const {
        if (rotation == 0) return Bounds::around(a, b);
        const Vec2 center = (a + b) / 2.0F;
        const float reach = distance(a, b) / 2;
        return {center - reach, center + reach};
    }
};

/// `texels` is the size of the sprite's region.
[[nodiscard]] inline Placement place(const Sprite& sprite, const Transform& transform,
                                     IVec2 texels) {
    const Vec2 size = (sprite.size.x > 0 ? sprite.size : Vec2(texels)) * transform.scale;
    const Vec2 a = transform.position - sprite.origin * size;
    const Vec2 b = a + size;
    // The GPU turns a quad about its centre, so only an origin elsewhere needs a sine here.
    if (transform.rotation == 0 || sprite.origin == Vec2(0.5F)) return {a, b, transform.rotation};
    const Vec2 to_center = (a + b) / 2.0F - transform.position;
    const Vec2 shift = rotated(to_center, transform.rotation) - to_center;
    return {a + shift, b + shift, transform.rotation};
}

/// It fills the quad where it lies. Copying one just after building it stalls the processor, which
/// cannot forward several narrow stores to one wide load.
inline void pack_sprite(Quad& quad, const Sprite& sprite, const Placement& placement) {
    std::uint32_t style = blend_style(sprite.blend) |
                          std::uint32_t{sprite.flip_x} << Quad::flip_x_shift |
                          std::uint32_t{sprite.flip_y} << Quad::flip_y_shift;
    if (sprite.flash > 0) [[unlikely]]
        style |= static_cast<std::uint32_t>(std::min(sprite.flash, 1.0F) * 255)
                 << Quad::flash_shift;
    if (placement.rotation != 0) [[unlikely]]
        style |= static_cast<std::uint16_t>(std::llrint(placement.rotation * (65536 / tau)));

    quad.a = placement.a;
    quad.b = placement.b;
    quad.c[0] = pack_texel(sprite.region.position);
    quad.c[1] = pack_texel(sprite.region.size);
    quad.tint = sprite.tint;
    quad.style = style;
}

}  // namespace loam::detail
