#include "map_layers.hpp"

#include "map_asset.hpp"

#include <loam/core/binary.hpp>
#include <loam/ecs/hierarchy.hpp>

namespace loam::detail {
namespace {

Tilemap tilemap_of(const LevelPlan& plan, const MapLayer& layer) {
    return {.grid = layer.grid,
            .tile_set = plan.map.tiles,
            .origin = plan.corner() + layer.origin,
            .projection = layer.projection,
            .layer = drawing_layer(layer, plan.options.layer),
            .depth = plan.depth_of(layer),
            .tint = layer.tint,
            .parallax = layer.parallax,
            .parallax_origin = plan.corner() + plan.level.parallax_origin,
            .order = layer.order,
            .stands = stands(layer),
            .solid = layer.solid,
            .visible = layer.visible};
}

Backdrop backdrop_of(const LevelPlan& plan, const MapLayer& layer) {
    return {.texture = layer.texture,
            .origin = plan.corner() + layer.origin,
            .repeat_x = layer.repeat_x,
            .repeat_y = layer.repeat_y,
            .layer = drawing_layer(layer, plan.options.layer),
            .depth = plan.depth_of(layer),
            .tint = layer.tint,
            .parallax = layer.parallax,
            .parallax_origin = plan.corner() + plan.level.parallax_origin,
            .color_key = layer.color_key,
            .visible = layer.visible};
}

}  // namespace

LayerBaseline baseline_of(const LevelPlan& plan, const MapLayer& layer) {
    LayerBaseline base{layer.id, layer.name, layer.first_cell};
    if (layer.kind == MapLayerKind::tiles) base.tilemap = tilemap_of(plan, layer);
    if (layer.kind == MapLayerKind::image) base.backdrop = backdrop_of(plan, layer);
    return base;
}

std::uint64_t fingerprint_of(const LevelPlan& plan, const MapLayer& layer) {
    return layer.kind == MapLayerKind::tiles ? hash_value(AnyRef::to(tilemap_of(plan, layer)))
                                             : hash_value(AnyRef::to(backdrop_of(plan, layer)));
}

void spawn_layer(const LevelPlan& plan, const MapLayer& layer, World& world, Entity root) {
    LayerBaseline base = baseline_of(plan, layer);
    const auto spawn = [&](auto& component) {
        SpawnedLayer record{hash_value(AnyRef::to(component)), pack_baseline(base)};
        world.spawn(std::move(component), std::move(record), Name{layer.name}, Parent{root});
    };
    if (layer.kind == MapLayerKind::tiles) spawn(base.tilemap);
    if (layer.kind == MapLayerKind::image) spawn(base.backdrop);
}

}  // namespace loam::detail
