#pragma once

// The reader of Tiled's maps. It sees XML in the shape of JSON, so it does not tell them apart.

#include "map_builder.hpp"

#include <deque>

namespace loam::maps {

void read_tiled_map(MapNode top, MapBuilder& builder);
void read_tiled_world(MapNode top, MapBuilder& builder);

[[nodiscard]] std::vector<Property> read_tiled_properties(MapNode owner);
/// All that needs no tile set, in the pixels that Tiled saved. `model` is its template's object.
[[nodiscard]] MapObject read_tiled_object(MapNode object, MapNode model = {});

/// The tile sets of the maps that have one Projection, and of their templates.
class TiledSheets {
public:
    struct Sheet {
        SheetTiles tiles{};
        Vec2 object_pivot{};
        std::map<int, std::string> classes{};
    };

    /// Where a tile set's global ids start, in one map or template.
    struct Range {
        std::uint32_t first_gid = 0;
        Sheet* sheet = nullptr;
    };

    struct Found {
        Tile tile{};
        const Sheet* sheet = nullptr;
        int index = 0;
    };

    TiledSheets(MapBuilder& builder, const Projection& projection)
        : builder_(builder), projection_(projection) {}

    [[nodiscard]] const Projection& projection() const { return projection_; }

    /// `entry` is a tile set, or has the "source" of one.
    [[nodiscard]] Range add(MapNode entry);
    /// `ranges` are in rising order. A gid that is in none of them is a fault.
    [[nodiscard]] Found find(std::uint32_t gid, std::span<const Range> ranges, MapNode where);

private:
    [[nodiscard]] Sheet& read(MapNode node);
    void cut_image(SheetTiles& tiles, MapNode node);
    void read_picture(TileInfo& info, MapNode tile);
    void read_tile(Sheet& sheet, MapNode tile, MapNode set);
    void read_shapes(TileId id, MapNode tile);
    void fit_to_grid(TileInfo& info, MapNode set) const;

    MapBuilder& builder_;
    Projection projection_;
    std::deque<Sheet> sheets_;
    std::map<std::string, Sheet*> by_path_;
};

/// What a tile blocks depends on the view, so only maps that are alike share their tile sets.
using SheetsByView = std::deque<TiledSheets>;

/// Without a name or a place.
[[nodiscard]] MapLevel read_tiled_level(MapNode map, MapBuilder& builder, SheetsByView& sheets);
/// Tiled's picture starts at an isometric diamond's left corner, and a Projection's at its top.
[[nodiscard]] Vec2 origin_in_tiled(MapNode map, const Projection& projection);

}  // namespace loam::maps
