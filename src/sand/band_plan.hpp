#pragma once

#include "kernels.hpp"

namespace loam::detail {

/// The heat and the sideways movement of one row of chunks. Every band is planned from the world as
/// it was, and then carried out within its own rows, so bands need no order among themselves.
class BandPlan {
public:
    /// Call these for each awake row from the top, and for its awake chunks from the left.
    void add(const StepContext& step, IVec2 first, const RowIntent& intent);
    void end_row(const StepContext& step, int y);

    void carry_out(const StepContext& step);

private:
    struct Patch {
        std::uint8_t* target;
        RowBytes bytes;
    };

    /// Of two cells in one row, if they are still made of the same.
    struct Swap {
        int y = 0;
        int from = 0;
        int to = 0;
        std::uint8_t mover = 0;
        std::uint8_t displaced = 0;
        std::uint8_t push = 0;  ///< If not 0, the mover's new speed and direction.
    };

    void add_step(const StepContext& step, IVec2 cell, const RowIntent& intent);
    /// Takes the run of one resting liquid around the cell, and returns where it ends.
    int add_pressure(const StepContext& step, IVec2 cell);
    void push_out(const StepContext& step, IVec2 end, int out, int length);

    std::vector<Patch> patches_;
    std::vector<Swap> swaps_;
    std::vector<Swap> pushes_;  ///< Of the row in hand.
    std::size_t row_start_ = 0;
    int end_of_run_ = 0;
};

}  // namespace loam::detail
