// The tile maps, lights and chimneys, which follow the Land.

#include "assets.hpp"
#include "game/systems.hpp"
#include "view/layers.hpp"
#include "view/sheet.hpp"
#include "view/tiles.hpp"

#include <loam/gfx/light.hpp>
#include <loam/gfx/particles.hpp>
#include <loam/tiles_draw/tile_view.hpp>

namespace colony {

using namespace loam;

namespace {

// From the middle of a building's main quarter.
constexpr Vec2 porch{8, 14};
constexpr Vec2 chimney{16, -30};
constexpr Vec2 house_corner{-12, -35};

void add_fixture(Commands& commands, IVec2 cell, Plot plot) {
    if (plot.cover != Cover::lamp && !(plot.is_building() && plot.stock == main_quarter)) return;
    const Fixture fixture{cell, plot.cover};
    const Vec2 middle = middle_of(cell);
    const auto firelight = [](float radius, float flicker) {
        return Light{.color = rgb(0xffb45c),
                     .radius = radius,
                     .intensity = 0,
                     .source_radius = 4,
                     .flicker = flicker};
    };
    if (plot.cover == Cover::hearth) {
        commands.spawn(fixture, Transform{middle + Vec2{8, -6}}, firelight(170, 0.25F),
                       Emitter{assets::particles::embers});
    } else if (plot.cover == Cover::lamp) {
        commands.spawn(fixture, Transform{middle}, firelight(96, 0.08F));
    } else {
        commands.spawn(fixture, Transform{middle + porch}, firelight(52, 0.1F));
    }
    if (plot.cover == Cover::hut)
        commands.spawn(fixture, Transform{middle + chimney}, Emitter{assets::particles::smoke});
}

void lay_out(const Land& land, Commands& commands) {
    const IVec2 size = land.plots.size();
    for (const Storey storey : {Storey::ground, Storey::floor, Storey::standing}) {
        const bool stands = storey == Storey::standing;
        Tilemap map{.grid = TileGrid(size),
                    .tile_set = island_tiles,
                    .origin = Vec2(storey == Storey::ground ? cell_side / 2 : 0),
                    .layer = stands ? standing_layer : floor_layer,
                    .depth = storey == Storey::floor ? 1.0F : 0.0F,
                    .solid = stands};
        for (int y = 0; y < size.y; ++y)
            for (int x = 0; x < size.x; ++x) {
                map.grid.set({x, y}, {tile_for(storey, land, {x, y})});
                if (stands) add_fixture(commands, {x, y}, land.plots[{x, y}]);
            }
        join_tiles(storey, map.grid, map.grid.bounds());
        commands.spawn(std::move(map), storey);
    }
}

void follow_land(EventReader<PlotChanged> changes, Query<Tilemap, const Storey> maps,
                 Query<Entity, const Fixture> fixtures, const Land& land, Commands& commands) {
    for (const auto [cell] : changes) {
        for (auto [map, storey] : maps) {
            if (storey == Storey::ground) continue;
            map.grid.set(cell, {tile_for(storey, land, cell)});
            join_tiles(storey, map.grid, {cell - 1, {3, 3}});
        }
        for (const auto [entity, fixture] : fixtures)
            if (fixture.cell == cell) commands.destroy(entity);
        add_fixture(commands, cell, land.plots[cell]);
    }
}

void hide_from_afar(Query<Tilemap> maps, Single<const Camera> camera) {
    for (Tilemap& map : maps) map.visible = camera->zoom >= least_zoom_for_detail;
}

void draw_windows(Query<const Fixture, With<Light>> fixtures, const Sky& sky, const Draw& draw) {
    if (sky.darkness() == 0) return;
    const Draw pen = draw.on(glow_layer);
    const Color tint = colors::white.faded(sky.darkness());
    const auto halo = [&](Vec2 place, float width, float strength) {
        pen.blended(Blend::additive)
            .image(assets::sprites, Rect::from_center(place, Vec2(width)), sheet::glow[0],
                   rgb(0xffb050).faded(sky.darkness() * strength));
    };
    for (const auto [cell, cover] : fixtures) {
        const Vec2 middle = middle_of(cell);
        if (cover == Cover::lamp) {
            pen.rect({middle + Vec2{-2, -19}, {4, 3}}, rgb(0xfff6c4).faded(sky.darkness()));
            halo(middle + Vec2{0, -17}, 26, 0.8F);
        } else if (cover == Cover::hearth) {
            halo(middle + Vec2{8, -10}, 64, 0.7F);
        } else {
            pen.image(assets::sprites, {middle + house_corner, sheet::windows.frame_size},
                      sheet::windows[cover == Cover::hut ? 0 : 1], tint);
            if (cover == Cover::hut)
                for (const float x : {11.5F, 28.5F})
                    halo(middle + house_corner + Vec2{x, 32.5F}, 14, 0.5F);
        }
    }
}

}  // namespace

void add_scenery(Scene& scene) {
    scene.use(TileView{});
    for (const Layer& layer : {floor_layer, standing_layer, air_layer, glow_layer, weather_layer})
        add_layer(scene, layer);
    scene.add_system<lay_out>().in(Stage::startup);
    scene.add_system<follow_land>().always();
    scene.add_system<hide_from_afar>().unscaled();
    scene.add_system<draw_windows>().in(Stage::draw);
}

}  // namespace colony
