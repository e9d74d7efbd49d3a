#pragma once

// A project's tiles and sprites, on one sheet:
//
//     const Result<ProjectArt> art = load_art(project, sheet);
//     assets.add(sheet, Texture{art->sheet});
//     assets.add(tiles, art->tile_set);
//     scene.spawn(Tilemap{.grid = art->lay(floor), .tile_set = tiles,
//                         .projection = project.manifest.projection});

#include <loam/floors/floor.hpp>
#include <loam/media/image.hpp>
#include <loam/tiles/tile_grid.hpp>

namespace loam {

struct ProjectArt {
    /// The variants of each Terrain's tile.
    using ThemeTiles = std::map<Terrain, std::vector<TileId>>;

    Image sheet;
    TileSet tile_set;  ///< Walls stand, and each tile is as solid as its Terrain.
    std::vector<ThemeTiles> themes;
    std::map<std::string, IRect, std::less<>> sprites;  ///< Where each lies on the sheet.

    /// A cell always gets the same variant. Half of all cells get the first.
    [[nodiscard]] Tile tile_for(Terrain terrain, int theme, IVec2 cell) const;
    [[nodiscard]] TileGrid lay(const Floor& floor) const;
    /// A frame of the entry's sprite, by column and row, which wrap. Empty if it has no sprite.
    [[nodiscard]] IRect frame_of(const CatalogEntry& entry, IVec2 frame = {}) const;
};

/// Tiles are generated for the project's view, unless it has art for that view. Fails for a
/// picture that is broken, has the wrong size or was made for another view.
[[nodiscard]] Result<ProjectArt> load_art(const Project& project, Handle<Texture> sheet);

/// The same, but such a picture is reported and generated tiles stand in for it.
[[nodiscard]] ProjectArt read_art(const Project& project, Handle<Texture> sheet,
                                  Findings& findings);

}  // namespace loam
