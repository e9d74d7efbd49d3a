#pragma once

// Where entities are in the window.

#include <loam/ecs/world.hpp>
#include <loam/gfx/draw.hpp>

namespace loam::detail {

/// The frontmost entity at a window point. If `current` is there too, it is the next one behind
/// that, so that clicking again goes through a pile. One without a sprite counts as a small square.
[[nodiscard]] Entity pick_entity(const World& world, LocalPlayers players, const Draw& pen,
                                 Vec2 point, Entity current);

/// Draws a frame around it, as the main camera sees it. The pen's layer is in window points.
void outline_entity(const World& world, const Draw& pen, Entity entity, Color color);

}  // namespace loam::detail
