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

    // What it has come across. Whoever reads these clears them.
    std::vector<IVec2> undermining;  ///< See RowIntent. They may have moved since.
    /// To the left and to the right: the outermost cell that a wide and deep liquid has pressed
    /// out.
    std::array<std::optional<IVec2>, 2> surges;

private:
    struct Patch {
        std::uint8_t* target;
        RowBytes bytes;
    };

    /// Of two cells in one row, if they are still made of the same.
    struct Swap {
        std::uint8_t* from = nullptr;
        int across = 0;
        std::uint8_t mover = 0;
        std::uint8_t displaced = 0;
        std::uint8_t push = 0;  ///< If not 0, the mover's new speed and direction.
    };

    void add_steps(const StepContext& step, IVec2 first, const RowIntent& intent);
    static void apply(std::vector<Patch>& patches);
    /// Takes the run of one resting liquid around the cell, and returns where it ends.
    int add_pressure(const StepContext& step, IVec2 cell);
    void push_out(const StepContext& step, IVec2 end, int out, int length);

    // New heat and flags wait only until no row looks at the old ones, so they stay in the cache.
    std::vector<Patch> patches_;  ///< Of the row in hand.
    std::vector<Patch> patches_above_;
    std::vector<Patch> border_patches_;  ///< Of the first row, which another band looks at.
    std::vector<Swap> swaps_;
    std::vector<Swap> pushes_;  ///< Of the row in hand.
    std::size_t row_start_ = 0;
    int end_of_run_ = 0;
};

}  // namespace loam::detail
