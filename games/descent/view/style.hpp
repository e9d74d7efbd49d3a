#pragma once

// The layers, and the colours that no catalog decides.

#include <loam/core/color.hpp>
#include <loam/gfx/layer.hpp>

namespace descent {

namespace layer {
using loam::Layer;
inline constexpr Layer ground{.name = "ground", .order = 1};
inline constexpr Layer marks{.name = "marks", .order = 2};
inline constexpr Layer standing{.name = "standing", .order = 3, .sort = loam::Sort::y};
// These are over the light.
inline constexpr Layer signs{.name = "signs", .order = 600};
inline constexpr Layer ghosts{.name = "ghosts", .order = 601, .sort = loam::Sort::y};
inline constexpr Layer air{.name = "air", .order = 602};
}  // namespace layer

namespace ink {
using loam::rgb;
inline constexpr loam::Color dark = rgb(0x0e0c16);
inline constexpr loam::Color paper = rgb(0xf3eedf);
inline constexpr loam::Color faint = rgb(0xa9a6bc);
inline constexpr loam::Color gold = rgb(0xffd84a);
inline constexpr loam::Color danger = rgb(0xff4a40);
inline constexpr loam::Color health = rgb(0x78dc6a);
inline constexpr loam::Color ring = rgb(0x5cf0e0);
}  // namespace ink

}  // namespace descent
