#pragma once

#include <loam/path/path_grid.hpp>

#include <memory>

namespace loam::bench {

/// The baseline: a grid as Boost.Graph's compressed sparse row graph. The graph and its property
/// maps are made once.
class BoostPaths {
public:
    explicit BoostPaths(const PathGrid& grid);
    BoostPaths(const BoostPaths&) = delete;
    BoostPaths& operator=(const BoostPaths&) = delete;
    ~BoostPaths();

    /// `astar_search` with the octile estimate, ended at the goal. Gives the cost of the way.
    double astar(IVec2 start, IVec2 goal);

    /// `dijkstra_shortest_paths` from all the goals.
    void flood(std::span<const IVec2> goals);
    /// After a flood. The largest double if there is no way.
    [[nodiscard]] double distance(IVec2 cell) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace loam::bench
