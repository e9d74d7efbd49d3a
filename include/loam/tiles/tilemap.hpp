#pragma once

// Worlds made of tiles. A scene can have any number of Tilemaps:
//
//     scene.use(TileView{});  // or Tiles{}, where nothing is drawn
//     scene.spawn(Tilemap{.grid = TileGrid({64, 64}, {grass}), .tile_set = assets::land});

#include <loam/core/layer_id.hpp>
#include <loam/core/projection.hpp>
#include <loam/tiles/tile_grid.hpp>

#include <optional>

namespace loam {

class Assets;
class Scene;

/// Which way the cells of a row are drawn, and then which way the rows.
enum class TileOrder : std::uint8_t { right_down, right_up, left_down, left_up };

struct Tilemap {
    static constexpr std::string_view needs = "Tiles";

    TileGrid grid{};
    Handle<TileSet> tile_set{};
    Vec2 origin{};            ///< Where the ground's (0, 0) lies in the picture.
    Projection projection{};  ///< It holds the tile size.
    LayerId layer{};
    float depth = 0;  ///< Greater is in front, within the layer.
    Color tint{};
    /// How fast it goes by when the main camera moves: 0.5 is far away, and 0 moves with it.
    Vec2 parallax{1, 1};
    Vec2 parallax_origin{};  ///< With the camera here, parallax shifts nothing.
    /// For a view from the top down. The others are drawn from the back to the front.
    TileOrder order = TileOrder::right_down;
    bool stands = false;  ///< As if all its tiles had `TileInfo::stands`.
    bool solid = true;    ///< Whether collisions and light heed its tiles.
    bool visible = true;

    /// The cell whose floor holds a point of the picture, if the grid has it. `camera` is the main
    /// camera's position, which matters only with parallax.
    [[nodiscard]] std::optional<IVec2> cell_at(Vec2 point, Vec2 camera = {}) const;
    [[nodiscard]] Vec2 center_of(IVec2 cell) const { return origin + projection.center_of(cell); }
    /// The origin, as parallax shifts it.
    [[nodiscard]] Vec2 origin_seen_from(Vec2 camera) const {
        return origin + (camera - parallax_origin) * (1.0F - parallax);
    }

    [[nodiscard]] std::string_view flaw() const { return projection.flaw(); }
};

/// One picture among the tile layers, such as a sky, which may repeat without end.
struct Backdrop {
    static constexpr std::string_view needs = "Tiles";

    Handle<Texture> texture{};
    Vec2 origin{};  ///< Its top left corner, in the picture.
    bool repeat_x = false;
    bool repeat_y = false;
    LayerId layer{};
    float depth = 0;
    Color tint{};
    Vec2 parallax{1, 1};  ///< As for a Tilemap.
    Vec2 parallax_origin{};
    std::optional<Color> color_key{};  ///< Texels of this colour are not drawn.
    bool visible = true;
};

/// A sprite at the entity's Transform that shows a tile, animation included.
struct TileSprite {
    static constexpr std::string_view needs = "Tiles";

    Handle<TileSet> tile_set{};
    Tile tile{};              ///< Only `flip_x` and `flip_y` count; the Transform turns it.
    Vec2 size{};              ///< Zero means the tile's own.
    Vec2 origin{0.5F, 0.5F};  ///< As for a Sprite.
    LayerId layer{};
    float depth = 0;
    Color tint{};
};

/// A Tilemap as collisions, pathfinding and light see it. It borrows both.
class TileSolids final : public SolidGrid {
public:
    /// In the picture's units, which only a view from the top down has.
    TileSolids(const Tilemap& map, const TileSet& tile_set, bool walled = false);
    /// On the ground of a scene with that Projection.
    TileSolids(const Tilemap& map, const TileSet& tile_set, const Projection& scene,
               bool walled = false);

private:
    [[nodiscard]] SolidCell read(IVec2 cell) const override;

    const Tilemap* map_;
    const TileSet* tile_set_;
};

/// The module. It offers each solid Tilemap to `each_solid_grid`, if that has the view of the
/// scene's Projection, or in a scene without one is seen from the top down. It needs the service
/// `const Assets`.
struct Tiles {
    void install(Scene& scene) const;
};

/// Gives the cache those loaders of tile sets and maps that it lacks. It does so by itself when
/// either is first used.
void add_tile_loaders(Assets& assets);

}  // namespace loam
