#pragma once

#include "convex_cover.hpp"
#include "hollows.hpp"
#include "tick.hpp"

namespace loam::rubble {

/// Gives a piece's entity the shapes and the mass of its cells. It holds nothing but memory.
class PieceShaper {
public:
    /// The entity must have its Piece and its Imprint. Returns the center of mass, in its own
    /// coordinates.
    Vec2 shape(const RubbleTick& tick, Entity piece, std::span<const SandCell> cells);

private:
    ConvexCover cover_;
    HollowFinder hollows_;
};

/// Makes the cell one of a piece, with the pattern that it has at that place.
void mark_for_piece(const Materials& materials, SandCell& cell, IVec2 place);

}  // namespace loam::rubble
