#pragma once

// Jump point search (Harabor and Grastien, 2011). Where all cells cost the same, a straight way has
// one exit worth trying until it passes the end of a wall, so the cells between need no visit.

#include "search.hpp"

namespace loam::detail {

/// Goes on from a cell by jumps. Efforts count every cell as costing 1.
template <class Estimate>
class Jumps {
    // Longer jumps are made in parts, which bounds how far a priority can rise.
    static constexpr int longest_straight = 64;
    static constexpr int longest_diagonal = 16;

public:
    static constexpr Effort greatest_rise =
        2 * (longest_straight * straight_effort + longest_diagonal * diagonal_effort);

    Jumps(Search<Estimate>& search, IVec2 goal) : search_(search), goal_(goal) {}

    void operator()(IVec2 cell, Effort effort, unsigned exits) const {
        for (; exits != 0; exits &= exits - 1) {
            const auto step = static_cast<unsigned>(std::countr_zero(exits));
            if (is_diagonal(step))
                diagonal(cell, effort, step);
            else
                straight(cell, effort, step);
        }
    }

private:
    void straight(IVec2 cell, Effort effort, unsigned step) const {
        const IVec2 along = grid_steps[step];
        int steps = search_.grid().steps_to_stop(cell, step);

        const IVec2 gap = goal_ - cell;
        const int to_goal = gap.x * along.x + gap.y * along.y;
        if (gap == along * to_goal && to_goal > 0 && to_goal <= steps)
            steps = to_goal;
        else if (onward_exits(search_.grid()[cell + along * steps], step) == 0)
            return;  // A dead end.

        steps = std::min(steps, longest_straight);
        search_.reach(cell + along * steps, effort + straight_effort * steps, step);
    }

    /// Its cells are recorded but not queued: their straight jumps are made in passing, and it ends
    /// where another way has been as good.
    void diagonal(IVec2 cell, Effort effort, unsigned step) const {
        for (int count = 1;; ++count) {
            cell += grid_steps[step];
            effort += diagonal_effort;
            if (!search_.record(cell, effort, step)) return;
            if (count == longest_diagonal || cell == goal_) break;

            const unsigned exits = search_.grid()[cell].exits;
            for (const unsigned side : {turned(step, -1), turned(step, 1)})
                if ((exits & only(side)) != 0) straight(cell, effort, side);
            if ((exits & only(step)) == 0) return;
        }
        search_.visit_later(cell, effort);
    }

    Search<Estimate>& search_;
    IVec2 goal_;
};

}  // namespace loam::detail
