#pragma once

// Floors and walls for any Projection, made from square pictures:
//
//     TileSheet sheet(Handle<Texture>::of("dungeon"));
//     const TileId floor = sheet.add(cut_floor(view, flagstones));
//     const TileId wall = sheet.add(build_wall(view, capstone, bricks),
//                                   {.stands = true, .solid = SolidCell::wall()});

#include <loam/core/projection.hpp>
#include <loam/media/image.hpp>
#include <loam/tiles/tile_set.hpp>

namespace loam {

/// The picture laid on one cell of the ground, one pixel to a unit. It has every pixel that the
/// outline touches, so neighbours overlap a little and no zoom shows a gap between them.
[[nodiscard]] Image cut_floor(const Projection& projection, const Image& square);
[[nodiscard]] Image cut_floor(const Projection& projection, Color color);

/// How bright a wall's faces are, by the way that they look. Its top has 1.
struct WallShades {
    float left = 0.8F;
    float front = 0.7F;
    float right = 0.58F;
};

/// A block on one cell: its top, `wall_height` up, and each face that can be seen, with `face`
/// stretched over it. It is that much taller than a floor.
[[nodiscard]] Image build_wall(const Projection& projection, const Image& top, const Image& face,
                               const WallShades& shades = {});
[[nodiscard]] Image build_wall(const Projection& projection, Color color,
                               const WallShades& shades = {});

/// Gathers pictures into one image and its tile set, for `Assets::add`.
class TileSheet {
public:
    /// The tiles will name that texture, which is to hold `image()`.
    explicit TileSheet(Handle<Texture> texture, int width = 1024)
        : texture_(texture), image_({width, 1}) {}

    /// It fills in the tile's texture and region.
    TileId add(const Image& picture, TileInfo tile = {});

    [[nodiscard]] const Image& image() const { return image_; }
    [[nodiscard]] const TileSet& tile_set() const { return tile_set_; }

private:
    Handle<Texture> texture_;
    Image image_;
    TileSet tile_set_;
    IRect shelf_{};  ///< What the row that is being filled holds so far.
};

}  // namespace loam
