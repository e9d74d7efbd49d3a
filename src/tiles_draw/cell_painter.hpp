#pragma once

#include "tile_looks.hpp"

#include <loam/gfx/draw.hpp>
#include <loam/tiles/tilemap.hpp>

namespace loam::detail {

/// On a layer sorted by y, a depth that swallows any y: what has it lies under all else, in the
/// order in which it was drawn.
inline constexpr float flat_depth = -1e30F;

/// Draws those of a map's cells that can be seen, from the back to the front.
void paint_cells(const Tilemap& map, const TileLooks& looks, Sort sort, const Draw& draw);

[[nodiscard]] inline Color multiplied(Color a, Color b) {
    if (b == colors::white) return a;
    const auto channel = [](int first, int second) {
        return static_cast<std::uint8_t>((first * second + 127) / 255);
    };
    return {channel(a.r, b.r), channel(a.g, b.g), channel(a.b, b.b), channel(a.a, b.a)};
}

}  // namespace loam::detail
