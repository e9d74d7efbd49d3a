#pragma once

#include "puzzle/level.hpp"
#include "puzzle/moves.hpp"

namespace sokoban {

/// A shortest walk from the player to a cell that pushes nothing. Empty if there is none.
[[nodiscard]] std::vector<Direction> route_to(const Board& board, loam::IVec2 target);

}  // namespace sokoban
