#pragma once

// Comparing a layer's grid from before an edit to its map with the grid from after it.

#include <loam/tiles/tile_grid.hpp>

#include <map>
#include <span>

namespace loam::detail {

template <class Visit>
void each_cell_of(const TileGrid& grid, const Visit& visit) {
    for (IVec2 cell{}; cell.y < grid.size().y; ++cell.y)
        for (cell.x = 0; cell.x < grid.size().x; ++cell.x) visit(cell);
}

struct GridPair {
    const TileGrid* before = nullptr;
    const TileGrid* after = nullptr;
    IVec2 offset{};  ///< From a cell before to the same cell after.
    Vec2 tile{1, 1};

    /// With its contents further by that many pixels along the grid's axes.
    [[nodiscard]] GridPair shifted(Vec2 shift) const {
        return {before, after, offset + IVec2(glm::round(shift / tile)), tile};
    }
};

/// How many cells have gone from one id to another, neither of them empty.
using IdTally = std::map<std::pair<TileId, TileId>, std::int64_t>;

void add_to_tally(const GridPair& pair, IdTally& tally);

/// From 0 to 1. Half of it is for having tiles in the same cells, whichever they are.
[[nodiscard]] double likeness(const GridPair& pair);

/// How many tiles have stayed. Without `same_ids`, any id may have been renumbered.
[[nodiscard]] std::int64_t tiles_kept(std::span<const GridPair> pairs, bool same_ids);

/// How far the contents of a level's layers have moved, as when it has grown to the left. Editors
/// do not record that, so it is `expected` unless another shift explains the grids far better.
[[nodiscard]] Vec2 find_shift(std::span<const GridPair> pairs, Vec2 expected, bool same_ids);

}  // namespace loam::detail
