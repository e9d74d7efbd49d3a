#pragma once

// The way from one cell to another.

#include <loam/path/detail/bucket_queue.hpp>
#include <loam/path/detail/effort_map.hpp>
#include <loam/path/path_grid.hpp>

#include <span>
#include <vector>

namespace loam {

enum class PathAlgorithm {
    /// Jump point search: the cheapest way, soonest. It needs eight neighbours and one cost for all
    /// passable cells; on any other grid it runs as A*.
    jps,
    astar,          ///< The cheapest way.
    dijkstra,       ///< The cheapest way, without a guess at where the goal lies.
    breadth_first,  ///< The fewest steps, whatever their length and cost.
};

struct PathOptions {
    PathAlgorithm algorithm = PathAlgorithm::jps;
    /// If the goal cannot be reached, go to PathGrid::nearest_reachable instead.
    bool or_nearest = false;
};

struct GridPath {
    /// Every cell on the way, both ends included; none if there is no way. They belong to the
    /// Pathfinder, and last until its next search.
    std::span<const IVec2> cells;
    double length = 0;  ///< Straight steps, and diagonal ones times √2.
    double cost = 0;    ///< The same, weighted by the cells' costs.

    explicit operator bool() const { return !cells.empty(); }
};

/// The memory that searches need. Keep one for each thread, and use it with any grids: it allocates
/// only when a grid is larger than any before, and no result depends on earlier searches.
class Pathfinder {
public:
    /// If either end is blocked or outside, or they are not connected, it answers without a search.
    [[nodiscard]] GridPath find(const PathGrid& grid, IVec2 start, IVec2 goal,
                                PathOptions options = {});

private:
    detail::EffortMap efforts_;
    detail::BucketQueue queue_;
    std::vector<IVec2> cells_;
};

/// The length and cost of a way whose cells are each a step from the one before.
[[nodiscard]] GridPath measure_path(const PathGrid& grid, std::span<const IVec2> cells);

}  // namespace loam
