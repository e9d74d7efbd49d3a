#pragma once

// Which exits of a cell are worth trying, given the step that led into it.
//
// An exit is left out if the cell before has a cheaper way to the same place, or an equal one that
// ends with a straight step. Some cheapest way to every cell survives: a straight last step is
// never dropped for a tie, and a diagonal one only for a straight one. In the open this leaves one
// exit after a straight step and three after a diagonal one.

#include <loam/path/detail/steps.hpp>

namespace loam::detail {

[[nodiscard]] constexpr unsigned only(unsigned step) {
    return 1U << step;
}

/// The step at so many eighths of a turn clockwise from another.
[[nodiscard]] constexpr unsigned turned(unsigned step, int eighths) {
    const unsigned angle = (step % 4 * 2 + step / 4 + static_cast<unsigned>(eighths)) % 8;
    return angle / 2 + angle % 2 * 4;
}

/// Whatever the costs, the cell before is nearer to the three exits that lead backward.
[[nodiscard]] constexpr unsigned not_backward(unsigned step) {
    return ~(only(turned(step, 3)) | only(turned(step, 4)) | only(turned(step, 5)));
}

/// Among cells of one cost, a straight way turns only round the end of a wall.
[[nodiscard]] constexpr unsigned onward_if_even(unsigned step, unsigned exits) {
    unsigned onward = only(step);
    for (const int side : {-1, 1}) {
        if (is_diagonal(step))
            onward |= only(turned(step, side));
        else if ((exits & only(turned(step, 3 * side))) == 0)
            onward |= only(turned(step, side)) | only(turned(step, 2 * side));
    }
    return onward;
}

/// By evenness, step and exits.
inline constexpr auto onward_table = [] {
    std::array<std::array<std::array<StepSet, 256>, 8>, 2> table{};
    for (unsigned step = 0; step < 8; ++step)
        for (unsigned exits = 0; exits < 256; ++exits) {
            table[0][step][exits] = static_cast<StepSet>(exits & not_backward(step));
            table[1][step][exits] = static_cast<StepSet>(exits & onward_if_even(step, exits));
        }
    return table;
}();

[[nodiscard]] inline unsigned onward_exits(const PathCell& cell, unsigned step) {
    return onward_table[cell.even ? 1 : 0][step][cell.exits];
}

}  // namespace loam::detail
