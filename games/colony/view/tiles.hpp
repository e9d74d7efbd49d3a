#pragma once

// Which tile shows what.

#include "land/land.hpp"

#include <loam/tiles/tilemap.hpp>

namespace colony {

inline constexpr auto island_tiles = loam::Handle<loam::TileSet>::of("island tiles");

[[nodiscard]] loam::TileSet make_tile_set();

/// On each of the three Tilemaps. The ground's lies half a cell further right and down.
enum class Storey : std::uint8_t { ground, floor, standing };

/// Of roads and walls, it is a tile that is still to be joined to its neighbours.
[[nodiscard]] loam::TileId tile_for(Storey storey, const Land& land, loam::IVec2 cell);
/// Joins the roads, bridges and walls of an area.
void join_tiles(Storey storey, loam::TileGrid& grid, loam::IRect area);

}  // namespace colony
