#pragma once

// Where entities are in the window.

#include <loam/ecs/world.hpp>
#include <loam/gfx/draw.hpp>

namespace loam::detail {

/// Those at a window point, from front to back. One without a sprite counts as a small square.
[[nodiscard]] std::vector<Entity> entities_at(const World& world, LocalPlayers players,
                                              const Draw& pen, Vec2 point);

/// Those that the main camera shows wholly inside that part of the window.
[[nodiscard]] std::vector<Entity> entities_within(const World& world, const Draw& pen, Rect area);

/// Those of its rectangle in window points, as the main camera sees it. It must have a Transform.
[[nodiscard]] std::array<Vec2, 4> corners_of(const World& world, const Draw& pen, Entity entity);

/// The pen's layer is in window points.
void draw_outline(const Draw& pen, const std::array<Vec2, 4>& corners, Color color);

/// In its layer's units, before the Transform's scale.
[[nodiscard]] Vec2 size_of(const Sprite& sprite, const Assets& assets);

}  // namespace loam::detail
