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

}  // namespace loam::detail
