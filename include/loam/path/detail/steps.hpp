#pragma once

// The eight steps between cells, and the whole numbers in which searches measure them.

#include <loam/core/math.hpp>

#include <array>
#include <cstdint>

namespace loam::detail {

/// Four straight steps, clockwise, and then the diagonal that follows each of them.
inline constexpr std::array<IVec2, 8> grid_steps{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

[[nodiscard]] constexpr bool is_diagonal(unsigned step) {
    return step >= 4;
}

/// Bit n stands for grid_steps[n].
using StepSet = std::uint8_t;

/// Whole numbers add up the same in any order. The dearest way through the largest grid takes 47
/// bits.
using Effort = std::uint64_t;

/// Half a step lies in each of its two cells. 3363 / 2378 is √2 to seven digits.
[[nodiscard]] constexpr Effort half_step(unsigned step) {
    return is_diagonal(step) ? 3363 : 2378;
}
inline constexpr Effort straight_effort = 2 * half_step(0);
inline constexpr Effort diagonal_effort = 2 * half_step(4);

/// What a search reads of a cell.
struct PathCell {
    std::uint8_t cost = 0;
    StepSet exits = 0;
    bool even = true;  ///< Every exit leads to a cell of the same cost.
};

}  // namespace loam::detail
