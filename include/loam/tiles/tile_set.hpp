#pragma once

// What the ids in a Tilemap stand for. A TileSet is an asset: a .tileset file, a part of a map, or
// one given to `Assets::add`.

#include <loam/core/color.hpp>
#include <loam/core/handle.hpp>
#include <loam/core/result.hpp>
#include <loam/core/solid_grid.hpp>
#include <loam/tiles/property.hpp>

#include <optional>

namespace loam {

class Assets;
struct Texture;

using TileId = std::uint16_t;  ///< 0 is empty.

struct TileFrame {
    TileId tile = 0;  ///< Whose picture is shown.
    float seconds = 0;
};

struct TileInfo {
    Handle<Texture> texture{};  ///< Without one, the tile is a plain rectangle.
    IRect region{};             ///< In the texture's texels. Empty means the whole texture.
    Color tint{};
    /// The picture's bottom left corner lies on that of the cell's box, plus this.
    Vec2 offset{};
    Vec2 size{};  ///< Zero means one unit to a texel, or without a texture the cell's box.
    /// On a layer sorted by y it takes its place among the sprites, by the middle of its cell, as
    /// walls and trees do. Other tiles lie flat under them all.
    bool stands = false;
    std::vector<TileFrame> animation{};  ///< It loops.
    SolidCell solid{};
    std::vector<Property> properties{};
    std::optional<Color> color_key{};  ///< Texels of this colour are not drawn.
};

struct TileSet {
    /// By id. The first stands for the empty cell, and is never drawn.
    std::vector<TileInfo> tiles{TileInfo{}};

    /// Returns its id.
    TileId add(TileInfo tile);
    /// Adds a tile like `model` for each region of a sheet, row by row, and returns the first id.
    /// The model's region is the first of them.
    TileId add_sheet(const TileInfo& model, IVec2 count, int spacing = 0);

    /// Null for 0 and for an id that it does not have.
    [[nodiscard]] const TileInfo* find(TileId id) const {
        return id != 0 && id < tiles.size() ? &tiles[id] : nullptr;
    }
    /// The tile whose picture `id` shows at that time, as from `Time::seconds`.
    [[nodiscard]] TileId shown(TileId id, double seconds) const;
};

/// Reads the text of a .tileset file, which `source` names in messages.
[[nodiscard]] Result<TileSet> parse_tile_set(std::string_view text, std::string_view source);

/// A cache calls it by itself, to load .tileset files and the tile sets of maps.
void add_default_loader(Assets& assets, Handle<TileSet> tag);

}  // namespace loam
