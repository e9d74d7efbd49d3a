#pragma once

#include "puzzle/level.hpp"
#include "puzzle/moves.hpp"

#include <cstdint>
#include <vector>

namespace sokoban {

enum class Verdict {
    solved,
    impossible,  ///< Proved: no position that can be reached is a solution.
    too_hard,    ///< The effort ran out first.
};

struct Solution {
    Verdict verdict = Verdict::impossible;
    std::vector<Direction> moves;  ///< Short, though not always the shortest.
};

/// Effort is counted in cells looked at, never in time, so every machine gives the same answer.
/// This much takes a few seconds.
inline constexpr std::int64_t usual_effort = 600'000'000;

[[nodiscard]] Solution solve(const Board& board, Rules rules, std::int64_t effort = usual_effort);

}  // namespace sokoban
