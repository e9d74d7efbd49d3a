#pragma once

// Tiles that choose their picture by their neighbours, so that walls and shores join:
//
//     constexpr Autotile fence{.first = 17};
//     fence.paint(map.grid, cell);

#include <loam/tiles/tile_grid.hpp>

#include <span>

namespace loam {

/// The bits of a mask of neighbours.
namespace neighbours {
inline constexpr std::uint8_t north = 1, east = 2, south = 4, west = 8;
inline constexpr std::uint8_t north_east = 16, south_east = 32, south_west = 64, north_west = 128;
}  // namespace neighbours

enum class Joining : std::uint8_t {
    sides,    ///< 16 tiles, by the four cells at its sides.
    blob,     ///< 47 tiles: a corner counts too, if both sides that meet there do.
    corners,  ///< 16 tiles, by such corners alone: for areas that are at least two cells wide.
};

/// The mask that each of the tiles is for, which are in rising order.
[[nodiscard]] std::span<const std::uint8_t> masks_of(Joining joining);

/// A run of tiles in a TileSet, for a grid seen from the top down or isometrically.
struct Autotile {
    TileId first = 1;
    Joining joining = Joining::sides;
    bool joins_outside = false;      ///< Whether what lies outside the grid counts as a neighbour.
    std::span<const TileId> also{};  ///< Other tiles that count as neighbours, such as doors.

    [[nodiscard]] bool holds(TileId id) const;
    /// The tile for a cell with these neighbours.
    [[nodiscard]] TileId choose(std::uint8_t mask) const;

    /// Chooses anew for those cells of the area that hold one of its tiles.
    void update(TileGrid& grid, IRect area) const;
    /// The same for a cell that has changed, and the eight around it.
    void update_around(TileGrid& grid, IVec2 cell) const { update(grid, {cell - 1, {3, 3}}); }

    /// These set a cell and update around it.
    void paint(TileGrid& grid, IVec2 cell) const;
    void erase(TileGrid& grid, IVec2 cell, Tile replacement = {}) const;
};

}  // namespace loam
