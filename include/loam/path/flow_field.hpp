#pragma once

// One search that serves a crowd: for every cell, the way to the nearest of many goals.

#include <loam/path/detail/bucket_queue.hpp>
#include <loam/path/detail/effort_map.hpp>
#include <loam/path/path_grid.hpp>

#include <limits>
#include <span>

namespace loam {

struct FlowOptions {
    /// Cells whose way would cost more stay unreached, and take no time.
    float max_distance = std::numeric_limits<float>::infinity();
};

/// A pure function of the grid's costs, the set of goals and the options, so a cache that need not
/// be saved. It keeps no reference to the grid. Any number of threads may read one field, and
/// different fields may be computed from one grid at once.
class FlowField {
public:
    /// Goals that are blocked or outside are left out. It allocates only when the grid is larger
    /// than any before.
    void compute(const PathGrid& grid, std::span<const IVec2> goals, FlowOptions options = {});

    [[nodiscard]] IVec2 size() const { return size_; }

    /// Whether a way leads from the cell to a goal. Any cell may be asked about, here and below.
    [[nodiscard]] bool reaches(IVec2 cell) const { return effort(cell) < unreached; }

    /// The cost of that way: 0 at a goal, and infinity if there is none.
    [[nodiscard]] float distance(IVec2 cell) const {
        const detail::Effort known = effort(cell);
        return known < unreached ? static_cast<float>(known) / float{detail::straight_effort}
                                 : std::numeric_limits<float>::infinity();
    }

    /// Its first step, with parts of -1, 0 or 1. Zero at a goal, and if there is no way.
    [[nodiscard]] IVec2 direction(IVec2 cell) const {
        const detail::Effort known = effort(cell);
        if (known == 0 || known >= unreached) return {};
        return -detail::grid_steps[efforts_.step(cell)];
    }

    /// The same with a length of 1.
    [[nodiscard]] Vec2 heading(IVec2 cell) const {
        const IVec2 step = direction(cell);
        return Vec2(step) * (step.x != 0 && step.y != 0 ? 0.70710678F : 1.0F);
    }

private:
    static constexpr detail::Effort unreached = detail::EffortMap::unreached;

    [[nodiscard]] detail::Effort effort(IVec2 cell) const {
        return IRect{{}, size_}.contains(cell) ? efforts_.effort(cell) : unreached;
    }

    IVec2 size_{};
    detail::EffortMap efforts_;
    detail::BucketQueue queue_;
};

}  // namespace loam
