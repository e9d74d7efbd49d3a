#include "search.hpp"

#include <loam/core/assert.hpp>
#include <loam/path/flow_field.hpp>

namespace loam {

using namespace detail;

void FlowField::compute(const PathGrid& grid, std::span<const IVec2> goals, FlowOptions options) {
    require(options.max_distance >= 0, "a flow field's max_distance must be 0 or more, not {}",
            options.max_distance);
    size_ = grid.size();
    Search search(grid, efforts_, queue_, NoEstimate{});
    restart_for_dijkstra(queue_, search.grid());

    const double furthest = double{options.max_distance} * straight_effort;
    if (furthest < unreached) search.limit_to(static_cast<Effort>(furthest) + 1);

    // Steps cost the same both ways, so the search can start at the goals.
    for (const IVec2 goal : goals)
        if (grid.passable(goal)) search.reach(goal, 0, 0);
    search.run(
        [&](IVec2 cell, Effort effort, unsigned exits) { search.step_from(cell, effort, exits); });
}

}  // namespace loam
