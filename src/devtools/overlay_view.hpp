#pragma once

#include <loam/ecs/world.hpp>
#include <loam/gfx/draw.hpp>

#include <string>
#include <vector>

namespace loam::detail {

/// The overlays that are switched on. Names hold from one scene, or one build, to the next.
using OverlayNames = std::vector<std::string>;

/// A row with a tick box for each overlay of the scene, or nothing if it has none.
void show_overlay_switches(const World& world, OverlayNames& shown);

/// Draws their lines where the main camera sees them.
void draw_overlays(const Draw& pen, const World& world, const OverlayNames& shown);

}  // namespace loam::detail
