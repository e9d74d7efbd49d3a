#pragma once

// What the readers of both formats share: opening files, handing out tile ids, and the limits.

#include "document.hpp"
#include "solid_marks.hpp"

#include <map>
#include <set>

namespace loam::maps {

/// What is asked for beyond the tiles, so that the reader's small needs can still be met.
inline constexpr std::uint64_t spare_bytes = 8 << 20;

/// An editor's tile set, while it is read.
struct SheetTiles {
    TileInfo model{};  ///< Its region is that of the first tile.
    int columns = 1;
    int spacing = 0;
    int count = 0;
    TileId first = 0;
    std::map<int, TileId> used{};  ///< Instead of `first`, once ids run short.
    std::uint64_t name_hash = 0;
};

/// A copy of a tile, as one layer or one cell shows it.
struct TileVariant {
    static constexpr std::string_view saved_name = "loam::maps::TileVariant";

    TileId tile = 0;
    SolidMarks marks{};
    std::uint8_t alpha = 255;
    int shift_x = 0;
    int shift_y = 0;

    friend auto operator<=>(const TileVariant&, const TileVariant&) = default;
};

/// After a fault, whatever it returns is harmless: a missing node, tile 0 or an empty grid.
class MapBuilder {
public:
    explicit MapBuilder(std::string_view root) : root_(root) {}
    MapBuilder(const MapBuilder&) = delete;
    MapBuilder& operator=(const MapBuilder&) = delete;

    /// The top of an XML or JSON file, which is read only once.
    [[nodiscard]] Result<MapNode> open(const std::string& path);
    /// The same for a file that `reference` names. It is listed in `MapFile::files`.
    [[nodiscard]] MapNode follow(MapNode reference);

    [[nodiscard]] Handle<Texture> add_image(MapNode reference, std::optional<Color> key = {});
    /// The file's own size, since `saved` is stale once an artist has grown the image. `saved`
    /// stands in for a missing file.
    [[nodiscard]] IVec2 measure_image(MapNode reference, IVec2 saved);

    /// Lists the sheet in the map, and gives its tiles their ids.
    void add_sheet(SheetTiles& tiles, MapSheet sheet, MapNode where);
    /// Zero if the sheet has no such tile.
    [[nodiscard]] TileId tile_of(SheetTiles& sheet, std::int64_t index, MapNode where);
    /// `finish` adds the tile's picture to its key.
    [[nodiscard]] TileId add_tile(TileInfo tile, MapNode where, const MapTileKey& key = {});
    [[nodiscard]] TileId vary(const TileVariant& variant, MapNode where);
    [[nodiscard]] TileInfo& info(TileId id) { return map_.tile_set.tiles[id]; }

    /// Whether the limits allow that many cells more. It is a fault if not.
    [[nodiscard]] bool claim_cells(IVec2 size, MapNode where);
    /// Whether so many bytes can be had. It is a fault if not.
    [[nodiscard]] bool claim_memory(std::uint64_t bytes, MapNode where);

    [[nodiscard]] MapFile& map() { return map_; }
    [[nodiscard]] Result<MapFile> finish();

private:
    [[nodiscard]] std::string locate(const std::string& path) const;

    std::string root_;
    MapFile map_{.tile_keys = {MapTileKey{}}};
    std::optional<Error> fault_;
    std::map<std::string, Document> documents_;
    std::map<std::string, Result<IVec2>> image_sizes_;
    std::map<TileVariant, TileId> variants_;
    std::int64_t cells_ = 0;
};

/// Finds the pages of a TileGrid that some cells lie in.
class PageCounter {
public:
    /// Returns whether its page is a new one. It may lie left of or above the origin.
    bool add(IVec2 cell);
    [[nodiscard]] std::uint64_t count() const { return pages_.size(); }

private:
    std::set<std::pair<int, int>> pages_;
    IRect last_{};
};

/// Replaces those of the same name.
void merge_properties(std::vector<Property>& properties, std::vector<Property> overriding);
/// Of JSON that says nothing of types: an object or an array becomes a list.
[[nodiscard]] Property::Value untyped_value(MapNode value);

}  // namespace loam::maps
