#pragma once

// The reader of LDtk's projects.

#include "map_builder.hpp"

namespace loam::maps {

void read_ldtk_project(MapNode top, MapBuilder& builder);

/// Turns a project's tile sets, IntGrids and tiles into tiles of one TileSet.
class LdtkTiles {
public:
    LdtkTiles(MapNode definitions, MapBuilder& builder);

    /// Counts a layer's cells against the limits. Call it for all layers before adding any.
    void claim_cells(MapNode instance);
    /// Adds a layer for the IntGrid, if there is one, and as many as the tiles are stacked high.
    /// `model` has what they have in common.
    void add_layers(MapNode instance, MapNode definition, const MapLayer& model,
                    std::vector<MapLayer>& layers);
    /// A tile for any rectangle of a tile set, as entities and fields have. Zero if it has no
    /// image.
    [[nodiscard]] TileId picture(MapNode rectangle);

private:
    void read_sheet(MapNode set);
    [[nodiscard]] SheetTiles* sheet_of(MapNode uid);
    [[nodiscard]] MapLayer read_values(MapNode instance, MapNode definition, const MapLayer& model);
    [[nodiscard]] TileId value_tile(MapNode definition, int value);
    [[nodiscard]] std::vector<TileGrid> stack_tiles(MapNode instance, MapNode definition,
                                                    const SolidMarks& marks);

    MapBuilder& builder_;
    std::map<int, SheetTiles> sheets_;
    std::map<std::pair<int, int>, TileId> value_tiles_;
    std::map<std::array<int, 5>, TileId> pictures_;
};

}  // namespace loam::maps
