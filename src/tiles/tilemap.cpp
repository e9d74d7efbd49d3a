#include "map_asset.hpp"

#include <loam/assets/assets.hpp>
#include <loam/sim/scene.hpp>
#include <loam/sim/solids.hpp>
#include <loam/tiles/tilemap.hpp>

#include <algorithm>

namespace loam {
namespace {

struct TilesInstalled {
    static constexpr std::string_view saved_name = "loam::TilesInstalled";
};

GridFrame frame_in_picture(const Tilemap& map) {
    require(map.projection.view == ViewKind::top_down,
            "only cells seen from the top down are rectangles in the picture; "
            "give TileSolids the scene's Projection");
    return {map.grid.size(), map.origin, map.projection.tile};
}

GridFrame frame_on_ground(const Tilemap& map, const Projection& scene) {
    // Exactly zero for a map at the origin, where cells are then the ground's own.
    const Vec2 origin = scene.to_ground(map.origin) - scene.to_ground({});
    return {map.grid.size(), origin, map.projection.tile / scene.tile};
}

/// A SolidCell has slopes only on top, so one that is turned elsewhere becomes its whole box.
SolidCell turned(SolidCell cell, std::uint8_t turn) {
    Rect& box = cell.box;
    if ((turn & Tile::flip_diagonal) != 0) {
        box = {{box.position.y, box.position.x}, {box.size.y, box.size.x}};
        // A half of the box, cut from corner to corner, is such a half again.
        const bool half = std::min(cell.dip_left, cell.dip_right) == 0 &&
                          std::max(cell.dip_left, cell.dip_right) == box.size.x;
        const bool rose_to_right = cell.dip_left > 0;
        const bool upside_down = (turn & Tile::flip_y) != 0;
        cell.dip_left = half && rose_to_right && !upside_down ? box.size.y : 0;
        cell.dip_right = 0;
        if (half && !rose_to_right && upside_down) cell.dip_left = box.size.y;
    } else if ((turn & Tile::flip_y) != 0) {
        cell.dip_left = cell.dip_right = 0;
    }
    if ((turn & Tile::flip_y) != 0) box.position.y = 1 - box.end().y;
    if ((turn & Tile::flip_x) != 0) {
        box.position.x = 1 - box.end().x;
        std::swap(cell.dip_left, cell.dip_right);
    }
    return cell;
}

void show_solids(const World& world, const Assets& assets, SolidVisitor visit) {
    const auto* const scene = world.find_resource<Projection>();
    const ViewKind view = scene != nullptr ? scene->view : ViewKind::top_down;
    for (const auto [entity, map] : world.query<Entity, const Tilemap>()) {
        if (!map.solid || !map.tile_set || map.projection.view != view) continue;
        const TileSet& tile_set = assets.get(map.tile_set);
        visit(scene != nullptr ? TileSolids(map, tile_set, *scene) : TileSolids(map, tile_set),
              entity);
    }
}

}  // namespace

std::optional<IVec2> Tilemap::cell_at(Vec2 point, Vec2 camera) const {
    const IVec2 cell = projection.cell_at(point - origin_seen_from(camera));
    return grid.contains(cell) ? std::optional(cell) : std::nullopt;
}

TileSolids::TileSolids(const Tilemap& map, const TileSet& tile_set, bool walled)
    : SolidGrid(frame_in_picture(map), walled), map_(&map), tile_set_(&tile_set) {}

TileSolids::TileSolids(const Tilemap& map, const TileSet& tile_set, const Projection& scene,
                       bool walled)
    : SolidGrid(frame_on_ground(map, scene), walled), map_(&map), tile_set_(&tile_set) {}

SolidCell TileSolids::read(IVec2 cell) const {
    const Tile tile = map_->grid.at(cell);
    const TileInfo* const info = tile_set_->find(tile.id);
    if (info == nullptr) return {};
    // Flips act on the picture, whose axes are the ground's only from the top down.
    if (tile.turn == 0 || !info->solid.blocks() || map_->projection.view != ViewKind::top_down)
        return info->solid;
    return turned(info->solid, tile.turn);
}

void Tiles::install(Scene& scene) const {
    // TileView uses it too, and a game may name both.
    if (scene.world().find_resource<TilesInstalled>() != nullptr) return;
    scene.insert_resource(TilesInstalled{});
    const Assets& assets = scene.service<const Assets>();
    add_solid_source(scene, [&assets](const World& world, SolidVisitor visit) {
        show_solids(world, assets, visit);
    });
    detail::add_map_reload(scene);
}

}  // namespace loam
