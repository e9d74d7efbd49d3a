#pragma once

// How a room's cells hang together. The checker and the generator share this one reading of it.

#include <loam/floors/floor.hpp>

namespace loam::detail {

/// Between a room and the next, or the map's outermost cells, there is always space for a corridor.
inline constexpr int corridor_width = 2;
inline constexpr int map_margin = corridor_width + 1;

/// Doors that touch each other and the outside.
struct Doorway {
    std::vector<IVec2> doors;
    std::vector<IVec2> porch;   ///< The cells to dig, from there to just beyond the room's grid.
    IVec2 mouth{};              ///< Where the porch ends.
    std::vector<int> chambers;  ///< Those that it opens into.
};

struct RoomShape {
    Grid<Terrain> cells;
    std::vector<std::vector<IVec2>> chambers;  ///< Walkable cells that touch, less the doorways.
    std::vector<Doorway> doorways;
};

/// `grid` is the room's, perhaps turned.
[[nodiscard]] RoomShape shape_of(const Grid<char>& grid, const Room& room, const Catalog& catalog);

/// The smallest rectangle around all that is not outside.
[[nodiscard]] IRect extent_of(const Grid<char>& grid);

/// Whether a room of that size fits the map without a turn.
[[nodiscard]] inline bool fits_map(IVec2 size, IVec2 map) {
    return size.x <= map.x - 2 * map_margin && size.y <= map.y - 2 * map_margin;
}

/// What keeps the generator from using the room.
[[nodiscard]] Findings flaws_of(const Room& room, const Project& project);

}  // namespace loam::detail
