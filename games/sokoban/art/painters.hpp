#pragma once

#include <loam/media/image.hpp>

namespace sokoban::art {

/// All of assets/sprites.png.
[[nodiscard]] loam::Image paint_sheet();

// Its parts, one file each.
void paint_masonry(loam::Image& sprites);
void paint_gardener(loam::Image& sprites);
void paint_props(loam::Image& sprites);
void paint_meadow(loam::Image& sprites);

}  // namespace sokoban::art
