#pragma once

// What a Tiled map and an LDtk project both become. Nothing here knows of scenes or of a GPU.
//
// Lengths are pixels in a level's picture, whose origin is that of its Projection: add the level's
// `position` to get to the world's. docs/maps.md says what the editors' features turn into.

#include <loam/core/grid.hpp>
#include <loam/core/result.hpp>
#include <loam/tiles/tilemap.hpp>

#include <optional>
#include <string>
#include <vector>

namespace loam {

struct Json;

/// An image file that tiles or layers show.
struct MapImage {
    std::string path{};
    std::optional<Color> key{};  ///< Pixels of this colour are transparent.
    Handle<Texture> texture{};   ///< The handle of `path`.
};

enum class MapShapeKind : std::uint8_t { rectangle, ellipse, capsule, point, polygon, polyline };

struct MapShape {
    MapShapeKind kind = MapShapeKind::rectangle;
    Vec2 position{};
    Vec2 size{};
    Vec2 pivot{};        ///< Where `position` lies in the box, in fractions of it.
    float rotation = 0;  ///< In radians, clockwise around `position`.
    /// The corners of a polygon or polyline, from `position`. On an isometric floor a rectangle or
    /// an ellipse is slanted, and has the four corners around it here.
    std::vector<Vec2> points{};

    /// Before rotation.
    [[nodiscard]] Rect box() const { return {position - pivot * size, size}; }
};

/// An object of Tiled, with its template applied, or an entity of LDtk.
struct MapObject {
    std::string id{};  ///< What an ObjectLink holds. It is unique in its level and survives edits.
    std::string name{};
    std::string type{};  ///< Its class, or else its tile's; in LDtk, the entity's identifier.
    MapShape shape{};    ///< With the offsets of its layer and groups added.
    Vec2 ground{};       ///< Its position in cells.
    Tile tile{};         ///< If it is not empty, its picture fills the shape's box.
    std::string text{};
    std::vector<std::string> tags{};
    bool visible = true;
    std::vector<Property> properties{};  ///< Its own, over its template's, over its tile's.
    int line = 0;                        ///< In its level's `path`.
};

enum class MapLayerKind : std::uint8_t { tiles, image, objects };

/// Groups are dissolved: a layer has their offset, tint, parallax and visibility merged in.
struct MapLayer {
    MapLayerKind kind = MapLayerKind::tiles;
    std::string name{};
    std::string group{};  ///< As in "Outer/Inner".
    /// It is no layer in the editor. LDtk stacks tiles in a cell, which takes further layers of
    /// the same name, and a level's background is one.
    bool added = false;
    bool visible = true;
    Color tint{};  ///< Its alpha includes the opacity.
    Vec2 parallax{1, 1};
    Vec2 offset{};  ///< As the author set it. `origin` and objects include it already.
    Vec2 origin{};  ///< As a Tilemap or a Backdrop takes it.
    std::vector<Property> properties{};

    // Tiles.
    TileGrid grid{};
    Projection projection{};
    IVec2 first_cell{};  ///< The editor's name for the grid's (0, 0), in an infinite map.
    bool solid = true;   ///< Whether its tiles' SolidCells count. They do even if it is hidden.
    TileOrder order = TileOrder::right_down;
    /// An IntGrid's numbers. Its `grid` has a plain tile of its colour for each, which says what is
    /// solid and has the properties "name" and "value". Auto tiles are further layers.
    Grid<std::int32_t> values{};

    // An image. LDtk's backgrounds, which are cropped and scaled, are layers of one tile instead.
    Handle<Texture> texture{};
    std::optional<Color> color_key{};
    bool repeat_x = false;
    bool repeat_y = false;

    std::vector<MapObject> objects{};  ///< From back to front.

    std::string id{};  ///< The editor's, which survives a new name. Old files have none.
};

enum class MapSide : std::uint8_t {
    north,
    east,
    south,
    west,
    north_east,
    south_east,
    south_west,
    north_west,
    above,
    below,
    overlapping,
};

struct MapNeighbour {
    std::string level{};  ///< Its name. It is in the same world.
    MapSide side = MapSide::north;

    friend bool operator==(const MapNeighbour&, const MapNeighbour&) = default;
};

struct MapLevel {
    std::string name{};  ///< For a Tiled map, its file's name without the extension.
    std::string path{};  ///< The file that holds its layers.
    Vec2 position{};     ///< In its world.
    int depth = 0;       ///< Its floor, where levels lie over each other.
    /// Around all its cells. An isometric or infinite map reaches left of the origin.
    Rect bounds{};
    Projection projection{};
    std::optional<Color> background{};
    Vec2 parallax_origin{};
    std::vector<Property> properties{};
    std::vector<MapLayer> layers{};  ///< From back to front.
    std::vector<MapNeighbour> neighbours{};
    std::string id{};  ///< It survives reordering: LDtk's own, or the path of a Tiled map.

    [[nodiscard]] Rect bounds_in_world() const { return {position + bounds.position, bounds.size}; }
    /// The backmost of that name, or null.
    [[nodiscard]] const MapLayer* find_layer(std::string_view layer_name) const;
};

struct MapWorld {
    std::string name{};
    std::vector<MapLevel> levels{};
    bool linear = false;  ///< Its levels lie in a row or a column, by their order.
};

/// One of the editor's tile sets: its tile n has the id `first + n`.
struct MapSheet {
    std::string name{};
    TileId first = 0;  ///< Zero if ids ran short, so that only the tiles in use have one.
    int count = 0;
    std::vector<Property> properties{};
};

/// A tile's collision shapes as they were drawn, from the top left corner of its picture.
struct MapTileShapes {
    TileId tile = 0;
    std::vector<MapObject> objects{};
};

/// What a tile's id stands for. Unlike the id, some of it survives an edit to the tile sets.
struct MapTileKey {
    std::uint64_t sheet = 0;  ///< A hash of the name of its sheet or IntGrid, or 0 if it has none.
    std::uint32_t index = 0;  ///< Its number in that sheet, or its value in that IntGrid.
    Handle<Texture> texture{};
    IRect region{};
    std::uint64_t variant = 0;  ///< For a copy of a tile, a hash of how it differs.

    friend bool operator==(const MapTileKey&, const MapTileKey&) = default;
};

enum class MapFormat : std::uint8_t { tiled, ldtk };

struct MapFile {
    MapFormat format = MapFormat::tiled;
    std::string version{};
    std::vector<MapWorld> worlds{};  ///< A lone Tiled map is one world of one level.
    /// The tiles of all sheets, and copies of those that a layer makes solid, fades or shifts.
    TileSet tile_set{};
    std::vector<MapSheet> sheets{};
    std::vector<MapTileShapes> tile_shapes{};
    std::vector<MapImage> images{};
    std::vector<std::string> files{};  ///< The tile sets, templates and levels that were read too.
    std::vector<MapTileKey> tile_keys{};  ///< By id.

    /// By "Level" or "World/Level". No name means the first. The error lists what there is.
    [[nodiscard]] Result<const MapLevel*> find_level(std::string_view name = "") const;
};

/// Whether the extension is that of a map. For ".json", ask `is_map`.
[[nodiscard]] bool has_map_extension(std::string_view path);
[[nodiscard]] bool is_map(const Json& document);

/// Reads a Tiled map or world, or an LDtk project, with all that it names but images' pixels.
/// `path` and every path in the result are relative to `root`, which may be a pack: with the assets
/// folder as the root, the handles are the game's own.
[[nodiscard]] Result<MapFile> read_map(std::string_view path, std::string_view root = "");

}  // namespace loam
