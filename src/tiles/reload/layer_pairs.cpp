#include "layer_pairs.hpp"

#include "../map_layers.hpp"

#include <loam/ecs/hierarchy.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

std::vector<LayerPair> unpaired_layers(const World& world, Entity root) {
    std::vector<LayerPair> pairs;
    for (const Entity entity : children_with<SpawnedLayer>(world, root)) {
        const auto& record = world.get<SpawnedLayer>(entity);
        const auto* const name = world.find<Name>(entity);
        const auto* const tilemap = world.find<Tilemap>(entity);
        const auto* const backdrop = world.find<Backdrop>(entity);
        if (tilemap == nullptr && backdrop == nullptr) continue;

        std::optional<LayerBaseline> base = unpack_baseline<LayerBaseline>(record.baseline);
        const bool has_baseline = base.has_value();
        if (!has_baseline)
            base = {.name = name != nullptr ? name->text : "",
                    .tilemap = tilemap != nullptr ? *tilemap : Tilemap{},
                    .backdrop = backdrop != nullptr ? *backdrop : Backdrop{}};
        pairs.push_back(
            {entity, tilemap != nullptr, record.fingerprint, std::move(*base), has_baseline});
    }
    return pairs;
}

/// An infinite layer's grid starts at its first chunk, which changes as the author paints.
IVec2 offset_to(const LevelPlan& plan, const LayerPair& pair, const MapLayer& layer) {
    if (pair.has_baseline) return pair.base.first_cell - layer.first_cell;
    constexpr int chunk_side = 16;
    const Tilemap& saved = pair.base.tilemap;
    const Vec2 moved =
        (saved.origin - saved.parallax_origin) - (layer.origin - plan.level.parallax_origin);
    const IVec2 cells = layer.projection.cell_at(layer.projection.center_of({}) + moved);
    return plan.map.format == MapFormat::tiled && cells % chunk_side == IVec2{} ? cells : IVec2{};
}

bool same_kind(const LayerPair& pair, const MapLayer& layer) {
    return layer.kind == (pair.has_tiles ? MapLayerKind::tiles : MapLayerKind::image);
}

bool ids_differ(const LayerPair& pair, const MapLayer& layer) {
    return !pair.base.id.empty() && !layer.id.empty() && pair.base.id != layer.id;
}

/// Below a half, they are not the same layer.
double evidence_for(const LevelPlan& plan, const LayerPair& pair, const MapLayer& layer) {
    if (!same_kind(pair, layer)) return 0;
    const bool same_name = pair.base.name == layer.name;
    if (!same_name && ids_differ(pair, layer)) return 0;
    const bool same_id = !layer.id.empty() && pair.base.id == layer.id;
    const double contents =
        pair.fingerprint == fingerprint_of(plan, layer) ? 1
        : pair.has_tiles
            ? likeness({&pair.base.tilemap.grid, &layer.grid, offset_to(plan, pair, layer)})
            : 0;
    // A game finds a layer by its name, so that counts the most.
    return (same_name ? 1.1 : 0) + (same_id ? 1 : 0) + contents;
}

}  // namespace

std::vector<LayerPair> pair_layers(const LevelPlan& plan, const World& world, Entity root) {
    std::vector<LayerPair> pairs = unpaired_layers(world, root);
    const std::vector<MapLayer>& layers = plan.level.layers;
    const auto taken = [&](const MapLayer& layer) {
        return std::ranges::count(pairs, &layer, &LayerPair::layer) > 0;
    };
    const auto name_of = [](const LayerPair& pair) -> const std::string& { return pair.base.name; };
    const auto join = [&](LayerPair& pair, const MapLayer& layer) {
        pair.layer = &layer;
        if (pair.has_tiles) pair.offset = offset_to(plan, pair, layer);
    };

    // Most need no look at their tiles.
    for (LayerPair& pair : pairs)
        for (const MapLayer& layer : layers)
            if (layer.name == pair.base.name && same_kind(pair, layer) &&
                !ids_differ(pair, layer) &&
                std::ranges::count(layers, pair.base.name, &MapLayer::name) == 1 &&
                std::ranges::count(pairs, pair.base.name, name_of) == 1)
                join(pair, layer);

    std::multimap<double, std::pair<LayerPair*, const MapLayer*>, std::greater<>> candidates;
    for (LayerPair& pair : pairs)
        for (const MapLayer& layer : layers)
            if (pair.layer == nullptr && !taken(layer))
                candidates.emplace(evidence_for(plan, pair, layer), std::pair(&pair, &layer));
    for (const auto& [evidence, candidate] : candidates)
        if (evidence >= 0.5 && candidate.first->layer == nullptr && !taken(*candidate.second))
            join(*candidate.first, *candidate.second);
    return pairs;
}

}  // namespace loam::detail
