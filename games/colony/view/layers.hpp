#pragma once

// From back to front. The particle files name them too.

#include <loam/gfx/layer.hpp>

namespace colony {

inline constexpr loam::Layer floor_layer{.name = "floor", .order = -10};
inline constexpr loam::Layer standing_layer{.name = "standing", .order = 10, .sort = loam::Sort::y};
inline constexpr loam::Layer air_layer{.name = "air", .order = 20};
/// This one and those after it lie over the light.
inline constexpr loam::Layer glow_layer{.name = "glow", .order = 500};
inline constexpr loam::Layer weather_layer{
    .name = "weather", .order = 600, .space = loam::Space::screen};

/// At a lesser zoom the overview stands in for the tiles, and dots for the settlers.
inline constexpr float least_zoom_for_detail = 0.45F;

}  // namespace colony
