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

    /// In a world that crumbles: powders that are leaving the place under a fixed cell.
    Bits undermining;
};

/// What 64 cells of a row are; see CellKind.
struct RowKinds {
    Bits structure = 0;
    Bits anchors = 0;  ///< Among the structure.
    Bits resting_grains = 0;
    Bits liquid = 0;
};

/// Rows are given by the address of their first material.
struct SandKernels {
    /// The cells that chemistry has to look at.
    Bits (*find_reactive)(const StepContext& step, const std::uint8_t* row);
    void (*look)(const StepContext& step, IVec2 first, RowIntent& intent);
    /// Lets one row sink into the one below. `lifted` holds the lower cells that have risen in this
    /// tick, and receives the upper ones that have. Returns the columns that changed or may yet.
    Bits (*fall)(const StepContext& step, std::uint8_t* upper, std::uint8_t* lower, Bits& lifted);

    RowKinds (*classify)(const CellView& cells, const std::uint8_t* row);
    /// The cells of that material that did not fall in the last tick.
    Bits (*find_resting)(const CellView& cells, const std::uint8_t* row, MaterialId material);
    /// As BitGrid::read_bits, for columns of which some are in the world.
    void (*find_bearing)(const CellView& cells, IVec2 first, int width, std::span<Bits> rows);
};

/// For the best instruction set that this processor has.
[[nodiscard]] SandKernels best_kernels();

}  // namespace loam::detail
