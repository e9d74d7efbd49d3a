#pragma once

// Takes in the bodies and the worlds that a game makes, and lets go of them.

#include "tick.hpp"

namespace loam::rubble {

/// Turns a new Piece's picture into the runs and the kept cells of an Imprint.
[[nodiscard]] Imprint imprint_of_picture(const RubbleTick& tick, Entity piece);

/// For a body that is no Piece: a hash of all that `trace_runs` goes by.
[[nodiscard]] std::uint64_t shapes_of(const physics::BodyTable& table,
                                      const physics::BodyRecord& body);
/// The cells that lie inside its shapes. There are none if it heeds no grids, or is too large.
void trace_runs(const physics::BodyTable& table, const physics::BodyRecord& body,
                std::vector<CellRun>& runs);
/// Whether turning leaves its cells as they are.
[[nodiscard]] bool is_a_wheel(const physics::BodyTable& table, const physics::BodyRecord& body);

/// Takes the cells of a body that is going away out of the grid, and keeps them for its return.
void withdraw(Sand& sand, Entity body, Imprint& imprint);

/// Takes on a Sand that is another one, or is older than the bodies' imprints. Those are then of
/// another world, so pieces go, and other bodies get new ones.
void adopt_sand(World& world, Sand& sand);

}  // namespace loam::rubble
