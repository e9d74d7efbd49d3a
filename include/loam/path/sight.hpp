#pragma once

// What can be seen from a cell. Only `SolidCell::opaque` counts, so a window blocks no sight and
// smoke blocks no way. Sight runs between the centres of cells, and an opaque cell stops it with
// the diamond between the middles of its sides: one sees past a pillar's corner.

#include <loam/core/function_ref.hpp>
#include <loam/core/solid_grid.hpp>

namespace loam {

/// Whether nothing opaque lies between two cells of the grid; the same both ways. The ends
/// themselves may be opaque. False if either is outside.
[[nodiscard]] bool line_of_sight(const SolidGrid& solids, IVec2 from, IVec2 to);

/// Calls `see` for the cells in view whose centres are at most `radius` cells from the eye's: the
/// clear ones to which there is a line of sight, and the opaque ones of which a part shows. A cell
/// on one of the eye's diagonals may come twice. An eye outside the grid sees nothing.
void field_of_view(const SolidGrid& solids, IVec2 eye, float radius, FunctionRef<void(IVec2)> see);

}  // namespace loam
