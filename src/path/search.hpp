#pragma once

// The one loop behind every search and the flow fields. They differ in their estimate of what
// remains, and in how they go on from a cell.

#include "grid_reader.hpp"
#include "pruning.hpp"

#include <loam/path/detail/bucket_queue.hpp>
#include <loam/path/detail/effort_map.hpp>

#include <bit>

namespace loam::detail {

struct NoEstimate {
    Effort operator()(IVec2 /*cell*/) const { return 0; }
};

/// Visits cells in the order of effort plus estimate, to within a bucket. That is exact all the
/// same: a cell to which a better way turns up is visited again, and the last bucket is finished.
template <class Estimate>
class Search {
public:
    Search(const PathGrid& grid, EffortMap& efforts, BucketQueue& queue, Estimate estimate)
        : grid_(grid), efforts_(efforts), queue_(queue), estimate_(estimate) {
        efforts_.restart(grid.size());
    }

    [[nodiscard]] const GridReader& grid() const { return grid_; }

    /// Ways that must take this effort or more are of no interest from now on.
    void limit_to(Effort limit) { limit_ = std::min(limit_, limit); }

    /// Notes a way to the cell, and says whether it is the best so far.
    bool record(IVec2 cell, Effort effort, unsigned step) {
        return effort < limit_ && efforts_.offer(cell, effort, step);
    }

    void visit_later(IVec2 cell, Effort effort) {
        queue_.push(effort + estimate_(cell), {cell, static_cast<std::uint32_t>(effort)},
                    [&efforts = efforts_](const BucketQueue::Visit& visit) {
                        return is_outdated(visit, efforts.effort(visit.cell));
                    });
    }

    void reach(IVec2 cell, Effort effort, unsigned step) {
        if (record(cell, effort, step)) visit_later(cell, effort);
    }

    /// Calls `go_on(cell, effort, exits worth trying)` until nothing within the limit is left.
    template <class GoOn>
    void run(const GoOn& go_on) {
        for (BucketQueue::Visit visit{}; queue_.pop(limit_, visit);) {
            const Effort effort = efforts_.effort(visit.cell);
            if (is_outdated(visit, effort) || effort + estimate_(visit.cell) >= limit_) continue;
            const PathCell& cell = grid_[visit.cell];
            go_on(visit.cell, effort,
                  effort == 0 ? cell.exits : onward_exits(cell, efforts_.step(visit.cell)));
        }
    }

    /// Goes on to the neighbours, at what they cost.
    void step_from(IVec2 cell, Effort effort, unsigned exits) {
        const Effort cost = grid_[cell].cost;
        for (; exits != 0; exits &= exits - 1) {
            const auto step = static_cast<unsigned>(std::countr_zero(exits));
            const IVec2 next = cell + grid_steps[step];
            reach(next, effort + half_step(step) * (cost + grid_[next].cost), step);
        }
    }

private:
    static bool is_outdated(const BucketQueue::Visit& visit, Effort best) {
        return visit.effort != static_cast<std::uint32_t>(best);
    }

    GridReader grid_;
    EffortMap& efforts_;
    BucketQueue& queue_;
    Estimate estimate_;
    Effort limit_ = EffortMap::unreached;
};

/// Without an estimate, no cell can improve another of its bucket if no step is that short.
inline void restart_for_dijkstra(BucketQueue& queue, const GridReader& grid) {
    queue.restart(grid.cell_count(), 0, diagonal_effort * grid.dearest(),
                  straight_effort * grid.cheapest());
}

}  // namespace loam::detail
