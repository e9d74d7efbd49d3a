#include "kernels.hpp"

#include <loam/sand/sand_solids.hpp>

#include <algorithm>

namespace loam {

using namespace detail;

SolidCell SandSolids::read(IVec2 cell) const {
    const CellView cells = SandAccess::view(*sand_);
    const CellKind kind = cells.kind(cell);
    if (kind <= CellKind::liquid ||
        (kind == CellKind::grain && (cells.flags(cell) & sand_flags::falling) != 0))
        return {};
    SolidCell solid = cells.is_of_a_body(cell) ? SolidCell{} : SolidCell::wall();
    solid.opaque = sand_->materials()[cells.material(cell)].light_blocked >= 128;
    return solid;
}

void SandSolids::read_bits(IVec2 first, int width, std::span<std::uint64_t> rows) const {
    const CellView cells = SandAccess::view(*sand_);
    const IVec2 size = cells.store.size();
    if (first.x <= -chunk_side || first.x >= size.x) return void(std::ranges::fill(rows, ~Bits{0}));
    best_kernels().find_bearing(cells, first, width, rows);
}

}  // namespace loam
