#pragma once

// The parts of a step that visit every awake cell, a chunk's row at a time, in SIMD.

#include "step_context.hpp"

namespace loam::detail {

using RowBytes = std::array<std::uint8_t, chunk_side>;

/// What a row's cells would do next. Looking changes nothing.
struct RowIntent {
    RowBytes temperatures;
    RowBytes flags;
    Bits new_temperature;
    Bits new_flags;
    Bits pending;  ///< Cells that a different roll would change.

    // The sides to which a cell would move. A powder may have both, and then the coin decides.
    Bits left;
    Bits right;
    Bits coin;
    Bits clinging;  ///< Powders that attraction may yet hold back.

    Bits resting_liquid;
    Bits open_liquid;    ///< It could sink into a cell beside it.
    Bits joined_liquid;  ///< The cell to its left is of the same.
};

/// Rows are given by the address of their first material.
struct SandKernels {
    /// The cells that chemistry has to look at.
    Bits (*find_reactive)(const StepContext& step, const std::uint8_t* row);
    void (*look)(const StepContext& step, IVec2 first, RowIntent& intent);
    /// Lets one row sink into the one below. `lifted` holds the lower cells that have risen in this
    /// tick, and receives the upper ones that have. Returns the columns that changed or may yet.
    Bits (*fall)(const StepContext& step, std::uint8_t* upper, std::uint8_t* lower, Bits& lifted);
};

/// For the best instruction set that this processor has.
[[nodiscard]] SandKernels best_kernels();

}  // namespace loam::detail
