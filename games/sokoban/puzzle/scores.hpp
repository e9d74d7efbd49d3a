#pragma once

// Best scores. They belong to a puzzle, not to a place in a file, so they follow a level that is
// renamed, renumbered or published again.

#include "puzzle/level.hpp"

#include <map>
#include <optional>

namespace sokoban {

/// As a best score, the fewest of each, which may come from two different solutions.
struct Score {
    int moves = 0;
    int pushes = 0;

    [[nodiscard]] bool beats(Score best) const {
        return moves < best.moves || pushes < best.pushes;
    }
    friend bool operator==(Score, Score) = default;
};

/// 16 hex digits. Files store it, so it must never change.
[[nodiscard]] std::string key_of(const Board& board, Rules rules);

struct Scores {
    std::map<std::string, Score> best;

    [[nodiscard]] std::optional<Score> of(const std::string& key) const;
    [[nodiscard]] std::optional<Score> of(const Level& level) const;
    /// False if it is no better than what was there.
    bool add(const std::string& key, Score score);
    /// False if none of them is better.
    bool add(const Scores& others);
};

[[nodiscard]] int count_solved(const Collection& collection, const Scores& scores);
/// The first playable and unsolved level after the last solved one, going round; 0 if there is
/// none.
[[nodiscard]] int next_to_solve(const Collection& collection, const Scores& scores);

}  // namespace sokoban
