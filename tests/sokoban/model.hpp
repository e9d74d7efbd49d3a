#pragma once

// The rules once more, as simply as they can be written, to hold the solver and the game against.

#include "puzzle/collection.hpp"
#include "puzzle/moves.hpp"

#include <loam/core/random.hpp>

#include <span>

namespace sokoban::model {

enum class Step { blocked, walked, pushed };

Step step(Board& board, Rules rules, Direction direction);
bool is_solved(const Board& board);
/// Whether no move is blocked and the last one solves the board.
bool solves(Board board, Rules rules, std::span<const Direction> moves);
/// Tries every position that can be reached, with no cleverness to get wrong.
bool can_be_solved(const Board& board, Rules rules);

/// The rows in the standard symbols, each ended by '|'.
std::string picture_of(const Board& board);
/// The first board in the text.
Board board_from(std::string_view text);
/// A small walled room that may or may not have a solution.
Board random_board(loam::Random& random);

}  // namespace sokoban::model
