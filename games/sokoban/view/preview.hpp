#pragma once

#include "puzzle/level.hpp"

#include <loam/gfx/draw.hpp>

namespace sokoban {

/// A board in miniature, with its crates in bloom if it is `solved`. The work is bounded by the
/// area's pixels, however large the board.
void draw_preview(const loam::Draw& pen, loam::Rect area, const Board& board, bool solved);

}  // namespace sokoban
