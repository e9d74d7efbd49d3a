#pragma once

#include <loam/core/color.hpp>
#include <loam/core/handle.hpp>
#include <loam/core/math.hpp>
#include <loam/gfx/layer.hpp>

#include <cstdint>

namespace loam {

struct Shader;
struct Texture;

enum class Blend : std::uint8_t {
    alpha,     ///< Covers what is behind.
    additive,  ///< Brightens what is behind, like light.
};

/// A picture at the entity's Transform. Only a change of shader, or a ninth texture, starts a new
/// draw call. Sprites that tie in layer and depth are drawn in the order of `Entity::index`.
struct Sprite {
    Handle<Texture> texture{};  ///< Without one, the sprite is a plain rectangle.
    IRect region{};             ///< In the texture's texels. Empty means the whole texture.
    Vec2 size{};                ///< In the layer's units. Zero means one unit to a texel.
    /// The point that lies at the position, and that the sprite turns and scales about: (0, 0) is
    /// its top left corner and (1, 1) its bottom right.
    Vec2 origin{0.5F, 0.5F};
    Color tint{};
    float flash = 0;  ///< From 0 to 1: how far its colours have turned white.
    LayerId layer{};
    bool flip_x = false;  ///< Mirrors it in place. A negative scale mirrors it about the origin.
    bool flip_y = false;
    Blend blend = Blend::alpha;
    float depth = 0;  ///< Greater is in front, within the layer.
    Handle<Shader> shader{};
};

}  // namespace loam
