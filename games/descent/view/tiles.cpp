// The tiles, and what of them stops light.
//
// An isometric wall hides all of the cell behind it, and with that a whole corridor. So a wall that
// has floor behind it and none before it is sunk to a kerb.

#include "game/systems.hpp"
#include "view/style.hpp"

#include <loam/sim/solids.hpp>
#include <loam/tiles_draw/tile_view.hpp>

namespace descent {

using namespace loam;

namespace {

/// Whether any cell is open in the square that reaches from this one by so many cells on each axis.
bool opens_within(const Floor& floor, IVec2 cell, int reach) {
    for (int y = std::min(reach, 0); y <= std::max(reach, 0); ++y)
        for (int x = std::min(reach, 0); x <= std::max(reach, 0); ++x)
            if (const IVec2 other = cell + IVec2{x, y};
                floor.cells.contains(other) && floor.cells[other] > Terrain::wall)
                return true;
    return false;
}

/// Rock counts too: light takes it for a wall, which would stand before the kerb.
bool is_sunk(const Floor& floor, IVec2 cell, const Projection& view) {
    const int reach = floor.cells[cell] == Terrain::rock ? 2 : 1;
    return view.view == ViewKind::isometric && opens_within(floor, cell, -reach) &&
           !opens_within(floor, cell, 1);
}

}  // namespace

void lay_tiles(World& world, const Content& content) {
    const Floor& floor = world.resource<Floor>();
    const Projection view = content.project.manifest.projection;
    const IVec2 size = floor.cells.size();

    TileGrid flat = content.art.lay(floor);
    TileGrid walls(size);
    TileGrid kerbs(size);
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x) {
            const IVec2 cell{x, y};
            if (floor.cells[cell] > Terrain::wall) continue;
            (is_sunk(floor, cell, view) ? kerbs : walls).set(cell, flat.at(cell));
            flat.set(cell, {});
        }

    const auto spawn = [&](TileGrid grid, LayerId on, float sunk_by) {
        world.spawn(Tilemap{.grid = std::move(grid),
                            .tile_set = Content::tiles,
                            .origin = {0, sunk_by},
                            .projection = view,
                            .layer = on,
                            .depth = -sunk_by,
                            .solid = false});
    };
    // The floor has a layer of its own, so that blood and shadows can lie under the walls.
    spawn(std::move(flat), layer::ground, 0);
    spawn(std::move(walls), layer::standing, 0);
    spawn(std::move(kerbs), layer::standing, view.wall_height * 0.75F);
}

void add_tiles(Scene& scene) {
    const auto& content = scene.service<const Content>();
    scene.use(TileView{});
    lay_tiles(scene.world(), content);

    const Floor& floor = scene.world().resource<Floor>();
    const Projection& view = content.project.manifest.projection;
    Grid<std::uint8_t> opaque(floor.cells.size());
    for (int y = 0; y < opaque.size().y; ++y)
        for (int x = 0; x < opaque.size().x; ++x)
            if (floor.cells[{x, y}] <= Terrain::wall && !is_sunk(floor, {x, y}, view))
                opaque[{x, y}] = 1;
    add_solid_source(scene, [opaque](const World& /*world*/, SolidVisitor visit) {
        visit(SolidsFrom({.size = opaque.size()},
                         [&](IVec2 cell) { return SolidCell{.opaque = opaque[cell] != 0}; }),
              {});
    });
}

}  // namespace descent
