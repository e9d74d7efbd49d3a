#pragma once

// Finds the structure that has lost its support. A search starts where cells were disturbed, and
// ends as soon as it meets an anchor, the world's edge, or more than a piece can be.

#include "sand/bit_flood.hpp"
#include "sand/kernels.hpp"
#include "tick.hpp"

namespace loam::rubble {

/// It holds nothing but memory from one tick to the next.
class SupportSearch {
public:
    /// Gets some cells, counted from `origin`, and must make them anything but structure.
    using Fall = FunctionRef<void(IVec2 origin, std::span<const CellRun> runs)>;

    /// A body that touches structure. It brings down what stands on nothing and is far smaller.
    struct Knock {
        IVec2 cell{};
        int largest = 0;
    };

    /// Goes through as many of the disturbed areas as a tick has time for, and then the knocks.
    void run(const RubbleTick& tick, std::span<const Knock> knocks, Fall fall);

private:
    [[nodiscard]] detail::RowKinds kinds_at(const RubbleTick& tick, IVec2 first);
    void search_row(const RubbleTick& tick, IRect row, Fall fall);
    [[nodiscard]] bool finds_ground(const RubbleTick& tick, detail::CellWord seed);
    [[nodiscard]] bool is_bedded(const RubbleTick& tick);
    [[nodiscard]] bool is_packed(const CellView& cells, IVec2 cell) const;
    void list_runs(IVec2 origin);

    detail::SandKernels kernels_{};
    int work_left_ = 0;
    int largest_ = 0;  // More cells count as ground.
    detail::BitFlood flood_;
    detail::CellSet held_;  // What this tick has found to stand.
    detail::CellSet part_;  // What the search in hand has found.
    IRect bounds_;          // Of that.
    std::vector<detail::CellWord> words_;
    std::vector<CellRun> runs_;
};

}  // namespace loam::rubble
