#pragma once

// Flat pictures of floors and walls, from which the engine cuts tiles for any view.

#include "descent/brush.hpp"

namespace assetgen::descent {

enum class Pattern : std::uint8_t {
    blocks,    ///< In a grid, with bevelled edges.
    plates,    ///< The same, with rivets.
    courses,   ///< Every other row is shifted: bricks, or planks.
    cobbles,   ///< Stones of any shape, or with bright joints, lava.
    blotches,  ///< Soil or moss, with hollows and grit.
    ripples,   ///< Water.
};

struct Material {
    Pattern pattern{};
    IVec2 grain{1, 1};  ///< How many stones or blotches there are across and down.
    Ramp tones;         ///< Joints, shade, body and light.
    /// Pictures that some variants get, with the tones as their main dye.
    std::vector<std::string_view> details;
};

/// Tones around a colour. A `contrast` of 0.1 is quiet enough for a floor.
[[nodiscard]] Ramp tones_of(std::uint32_t body, float contrast);

/// Side by side. Any two of them join without a seam, and the first has no detail.
[[nodiscard]] Image variants_of(const Material& material, IVec2 size, const Dyes& dyes);

/// Gives a wall's faces a lit upper edge and a dark foot.
[[nodiscard]] Image as_faces(const Image& variants);

}  // namespace assetgen::descent
