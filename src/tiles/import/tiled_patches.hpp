#pragma once

// The rectangles that a Tiled layer's cells come in, and what they cost before they are decoded.

#include "map_builder.hpp"

namespace loam::maps {

[[nodiscard]] IVec2 read_size(MapNode node);

/// A rectangle of global tile ids: a whole layer, or a chunk of an infinite one.
struct Patch {
    IRect area;
    MapNode owner;
    std::vector<std::uint32_t> gids{};  ///< Empty until it is decoded, and after a fault.

    void decode(MapNode layer);
    [[nodiscard]] MapNode data() const { return owner.need("data"); }

    void each_tile(auto visit) const {
        IVec2 cell = area.position;
        for (const std::uint32_t gid : gids) {
            if (gid != 0) visit(cell, gid);
            if (++cell.x == area.end().x) cell = {area.position.x, cell.y + 1};
        }
    }
};

[[nodiscard]] std::vector<Patch> patches_of(MapNode layer, MapNode map);
/// The most that decoding them takes at one time.
[[nodiscard]] std::uint64_t bytes_to_decode(std::span<const Patch> patches);
/// What decoded patches take in a TileGrid that spans `cells`.
[[nodiscard]] std::uint64_t bytes_of_tiles(std::span<const Patch> patches, IRect cells);

/// Counts the cells of all these maps against the limits and the memory, before any grid is made.
/// It is a fault of `whole`, the map or the world, if the memory cannot be had.
void claim_tiled_cells(std::span<const MapNode> maps, MapBuilder& builder, MapNode whole);

}  // namespace loam::maps
