#pragma once

#include <loam/core/function_ref.hpp>
#include <loam/physics/shapes.hpp>

namespace loam::physics {

/// Splits an outline that has no flaw into convex pieces.
void each_convex_piece(const PolygonShape& outline, float radius,
                       FunctionRef<void(const Convex&)> visit);

/// The points, without those that repeat the one before. For a loop the first follows the last.
[[nodiscard]] std::vector<Vec2> without_repeats(std::span<const Vec2> points, bool loop);

}  // namespace loam::physics
