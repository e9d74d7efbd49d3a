#pragma once

// A Sand's cells as the engine's own code sees them, with the marks that a game never sees.

#include "activity.hpp"
#include "material_book.hpp"
#include "off_grid.hpp"

#include <bit>

namespace loam::detail {

/// What the two highest flags say of a fixed cell. With neither it is structure: it is joined to
/// its neighbours of that kind, and holds them up.
namespace mark {
inline constexpr std::uint8_t all = 0xc0;
inline constexpr std::uint8_t crumb = sand_flags::loose;
inline constexpr std::uint8_t body = 0x80;    ///< A piece or another rigid body carries it.
inline constexpr std::uint8_t walker = 0xc0;  ///< A SandBody does.
}  // namespace mark

[[nodiscard]] inline bool is_carried(std::uint8_t flags) {
    return (flags & mark::body) != 0;
}

// A cell is given by the address of its material, and `plane` is ChunkStore::plane_step.

[[nodiscard]] inline SandCell read_at(const std::uint8_t* place, std::ptrdiff_t plane) {
    return {MaterialId{*place}, place[plane], place[2 * plane], place[3 * plane]};
}

inline void write_at(std::uint8_t* place, std::ptrdiff_t plane, SandCell value) {
    *place = byte_of(value.material);
    place[plane] = value.health;
    place[2 * plane] = value.temperature;
    place[3 * plane] = value.flags;
}

[[nodiscard]] inline SandCell read_cell(const ChunkStore& store, IVec2 cell) {
    return read_at(store.address(cell), store.plane_step());
}

inline void write_cell(ChunkStore& store, IVec2 cell, SandCell value) {
    write_at(store.address(cell), store.plane_step(), value);
}

/// Calls `visit` with the number of each bit that is set, from the lowest.
template <class Visit>
void each_bit(Bits bits, const Visit& visit) {
    for (; bits != 0; bits &= bits - 1) visit(std::countr_zero(bits));
}

enum class CellKind : std::uint8_t {
    gas,
    liquid,
    grain,  ///< A powder, a falling solid or a crumb.
    carried,
    structure,  ///< Also the wall around the world.
};

/// A grain is packed if this many cells under it hold it up, or structure does before that.
inline constexpr int packed_depth = 4;

/// It may be asked of cells in the store's margin too.
struct CellView {
    const ChunkStore& store;
    const MaterialBook& book;

    [[nodiscard]] IRect bounds() const { return {{}, store.size()}; }
    [[nodiscard]] MaterialId material(IVec2 cell) const { return MaterialId{*store.address(cell)}; }
    [[nodiscard]] std::uint8_t flags(IVec2 cell) const {
        return *store.address(cell, Sand::flags_plane);
    }
    [[nodiscard]] int density(MaterialId material) const {
        return book.tables.densities[byte_of(material)];
    }

    [[nodiscard]] CellKind kind_of(MaterialId material, std::uint8_t flags) const {
        const auto kind = static_cast<CellKind>(book.tables.kinds[byte_of(material)]);
        if (kind != CellKind::structure || (flags & mark::all) == 0) return kind;
        return is_carried(flags) ? CellKind::carried : CellKind::grain;
    }
    [[nodiscard]] CellKind kind_of(SandCell cell) const {
        return kind_of(cell.material, cell.flags);
    }
    [[nodiscard]] CellKind kind(IVec2 cell) const { return kind_of(material(cell), flags(cell)); }
    [[nodiscard]] bool is_fluid(IVec2 cell) const { return kind(cell) <= CellKind::liquid; }
    [[nodiscard]] bool is_of_a_body(IVec2 cell) const {
        return (flags(cell) & mark::all) == mark::body;
    }
    /// Whether it is structure or a packed grain.
    [[nodiscard]] bool bears(IVec2 cell) const {
        for (int depth = 0; depth < packed_depth; ++depth, ++cell.y) {
            const CellKind found = kind(cell);
            if (found != CellKind::grain) return found == CellKind::structure;
            if ((flags(cell) & sand_flags::falling) != 0) return false;
        }
        return true;
    }
};

/// Call it when a cell of a world that crumbles has changed from the kind `was`.
inline void note_loss(const CellView& cells, OffGrid& off_grid, IVec2 cell, CellKind was) {
    const IVec2 above = cell - IVec2{0, 1};
    if (was == CellKind::structure && cells.kind(cell) != was)
        off_grid.disturb(IRect{cell, {1, 1}}.grown(1).intersection(cells.bounds()));
    else if (was == CellKind::grain && cell.y > 0 && cells.is_fluid(cell) &&
             cells.kind(above) == CellKind::structure)
        off_grid.disturb({above, {1, 1}});
}

class SandAccess {
public:
    [[nodiscard]] static CellView view(const Sand& sand) {
        return {sand.cells_, *sand.materials_.book_};
    }
    [[nodiscard]] static const OffGrid& off_grid(const Sand& sand) { return *sand.off_grid_; }
    [[nodiscard]] static OffGrid& off_grid(Sand& sand) { return *sand.off_grid_; }
    /// Whoever writes to it must call `note_change`.
    [[nodiscard]] static ChunkStore& store(Sand& sand) { return sand.cells_; }
    static void note_change(Sand& sand, IRect area) {
        sand.note_change(area.intersection(sand.bounds()));
    }
};

}  // namespace loam::detail
