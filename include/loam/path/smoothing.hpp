#pragma once

// Walking in straight lines, at any angle, between the centres of cells.

#include <loam/path/path_grid.hpp>

#include <optional>
#include <span>
#include <vector>

namespace loam {

/// The length of the line within each cell times that cell's cost, summed; the same both ways.
/// Nothing if the line touches a blocked cell, even at a corner.
[[nodiscard]] std::optional<double> straight_cost(const PathGrid& grid, IVec2 from, IVec2 to);

/// Replaces `waypoints` with the ends of `path` and the cells at which it must still turn. Walking
/// straight between them touches no blocked cell and costs no more, so a detour by road stays.
void smooth_path(const PathGrid& grid, std::span<const IVec2> path, std::vector<IVec2>& waypoints);

}  // namespace loam
