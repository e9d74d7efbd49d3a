#pragma once

#include <loam/core/chunk_store.hpp>
#include <loam/core/grid.hpp>

namespace loam::detail {

/// The chunks that an area of cells touches. It must not reach left of or above the world.
[[nodiscard]] inline IRect chunks_touching(IRect cells) {
    constexpr int side = ChunkStore::chunk_side;
    if (cells.empty()) return {};
    return IRect::from_corners(cells.position / side, (cells.end() - 1) / side + 1);
}

/// Calls `visit(point)` row by row.
template <class Visit>
void each_point(IRect area, const Visit& visit) {
    for (int y = area.position.y; y < area.end().y; ++y)
        for (int x = area.position.x; x < area.end().x; ++x) visit(IVec2{x, y});
}

/// A slot for each chunk of a window that slides over the world. It wraps round, so a chunk keeps
/// its slot for as long as it stays in the window, and one that enters takes that of one that left.
template <class Slot>
class ChunkRing {
public:
    /// Makes room for a window of that many chunks. If it had to, all slots are new.
    bool grow_to(IVec2 chunks) {
        const IVec2 wanted = glm::max(chunks, size());
        if (wanted == size()) return false;
        slots_ = Grid<Slot>(wanted);
        return true;
    }

    [[nodiscard]] IVec2 size() const { return slots_.size(); }
    [[nodiscard]] IVec2 place_of(IVec2 chunk) const { return chunk % size(); }
    [[nodiscard]] Slot& operator[](IVec2 chunk) { return slots_[place_of(chunk)]; }
    [[nodiscard]] std::span<Slot> slots() { return slots_.cells(); }

private:
    Grid<Slot> slots_;
};

}  // namespace loam::detail
