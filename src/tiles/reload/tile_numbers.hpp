#pragma once

// A map's tiles get other ids when its tile sets are added to, removed, reordered or resized.

#include "grid_match.hpp"

#include <loam/tiles/map_file.hpp>

namespace loam::detail {

/// From the ids of one version of a map to those of another.
struct Renumbering {
    std::vector<TileId> ids{};  ///< 0 for a tile that the other lacks. Any past the end stay.

    /// Empty for such a tile.
    [[nodiscard]] Tile operator()(Tile tile) const {
        if (tile.id == 0 || tile.id >= ids.size()) return tile;
        return ids[tile.id] != 0 ? Tile{ids[tile.id], tile.turn} : Tile{};
    }
    [[nodiscard]] bool changes_any() const;
};

/// A tile is known by its picture, or else by its place in its sheet.
[[nodiscard]] Renumbering match_tile_keys(std::span<const MapTileKey> before,
                                          std::span<const MapTileKey> after);

struct GuessedNumbers {
    Renumbering forward;
    Renumbering back;  ///< It lacks the tiles of the sheets that the tally says nothing of.
};

/// Without the old keys: for each sheet, the first id and the width that explain the most cells.
[[nodiscard]] GuessedNumbers guess_tile_numbers(const IdTally& tally, const MapFile& map);

}  // namespace loam::detail
