#pragma once

// Where a turned body's cells lie in the grid. A rotation is three shears (Paeth), each of which
// moves whole rows or columns by whole cells. So no two cells share a place, and none leaves a
// hole.

#include "imprint.hpp"

namespace loam::rubble {

/// It holds nothing but memory from one call to the next.
class CellMap {
public:
    /// The address of each cell's material, until the next call. A cell outside the world gets one
    /// of the wall.
    std::span<std::uint8_t*> map(ChunkStore& store, IVec2 origin, float angle,
                                 std::span<const CellRun> runs);
    /// Around those of them that are in the world.
    [[nodiscard]] IRect area() const { return area_; }

    [[nodiscard]] static std::uint8_t* outside(ChunkStore& store) { return store.address({0, -1}); }
    /// Each row of each plane lies elsewhere, where the processor would not fetch ahead by itself.
    static void prefetch(const ChunkStore& store, IRect area);
    /// The cell that has an address inside the world.
    [[nodiscard]] static IVec2 cell_at(const ChunkStore& store, const std::uint8_t* address) {
        const std::ptrdiff_t offset = address - store.address({});
        return {offset % store.row_step(), offset / store.row_step()};
    }

private:
    IRect area_;
    std::vector<std::uint8_t*> places_;  // It never shrinks.
    std::vector<int> drops_;             // Of the second shear, by column.
    std::vector<std::ptrdiff_t> rows_;   // Where each row starts after the third.
};

}  // namespace loam::rubble
