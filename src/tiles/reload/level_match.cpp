#include "level_match.hpp"

#include "../map_asset.hpp"
#include "../map_objects.hpp"
#include "baselines.hpp"
#include "grid_match.hpp"

#include <loam/core/binary.hpp>
#include <loam/ecs/hierarchy.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

/// What the level's tiles count for where a layer's fingerprint proves them to be the same.
constexpr double proof = 2;

/// The mean over the spawned layers, from 0 to `proof`.
double likeness_of_tiles(const MapLevel& level, const World& world, Entity root) {
    double sum = 0;
    int layers = 0;
    for (const Entity entity : children_with<SpawnedLayer>(world, root)) {
        if (!world.has<Tilemap>(entity) || !world.has<Name>(entity)) continue;
        const auto& live = world.get<Tilemap>(entity);
        double best = 0;
        bool empty = live.grid.count() == 0;
        for (const MapLayer& layer : level.layers) {
            if (layer.name != world.get<Name>(entity).text) continue;
            Tilemap as_spawned = live;
            as_spawned.grid = layer.grid;
            const bool proven =
                hash_value(AnyRef::to(as_spawned)) == world.get<SpawnedLayer>(entity).fingerprint;
            best = std::max(best, proven ? proof : likeness({&live.grid, &layer.grid}));
            empty = (empty || proven) && layer.grid.count() == 0;
        }
        if (empty) continue;
        sum += best;
        ++layers;
    }
    return sum / std::max(layers, 1);
}

bool shares_objects(const MapLevel& level, const SpawnedMap& spawned) {
    return std::ranges::any_of(level.layers, [&](const MapLayer& layer) {
        return std::ranges::any_of(layer.objects, [&](const MapObject& object) {
            return std::ranges::binary_search(spawned.objects_seen, object.id);
        });
    });
}

/// Rooms are often much alike, so it takes strong signs to leave the `named` one, which has a
/// `lead`.
const MapLevel* likeliest_level(std::span<const MapLevel* const> levels, const MapLevel* named,
                                double lead, bool ldtk, const World& world, Entity root) {
    const auto& spawned = world.get<SpawnedMap>(root);
    const MapLevel* best = nullptr;
    double to_beat = named != nullptr ? 0 : 0.9;
    for (const MapLevel* const level : levels) {
        double signs = likeness_of_tiles(*level, world, root);
        if (level == named) signs += lead;
        // Only LDtk's objects have ids that no other level uses.
        if (ldtk && shares_objects(*level, spawned)) signs += 2 * proof;
        if (fingerprint_of(*level) == spawned.level_fingerprint) signs += proof;
        if (signs <= to_beat) continue;
        to_beat = signs;
        best = level;
    }
    return best;
}

}  // namespace

const MapLevel* find_spawned_level(const MapAsset& map, const World& world, Entity root) {
    const auto& spawned = world.get<SpawnedMap>(root);
    const std::string id =
        unpack_baseline<LevelBaseline>(spawned.level_baseline).value_or(LevelBaseline{}).id;
    std::vector<const MapLevel*> levels;
    for (const MapWorld& each : map.worlds)
        for (const MapLevel& level : each.levels) levels.push_back(&level);

    // A lone Tiled map has its path as its id, and is its own level under any name.
    if (levels.size() == 1 && hash_name(levels.front()->id) == spawned.map.id)
        return levels.front();

    const std::string& name = spawned.options.level;
    const bool ldtk = map.format == MapFormat::ldtk;
    const bool by_place = name.empty() || (ldtk && name.back() >= '0' && name.back() <= '9');
    const MapLevel* named = map.find_level(name).value_or(nullptr);
    if (!id.empty()) {
        if (named != nullptr && named->id == id) return named;
        for (const MapLevel* const level : levels)
            if (level->id == id) return level;
        // A Tiled map's id is its path, so it may only have been renamed.
        if (by_place) named = nullptr;
        if (ldtk) return named;
    }
    if (named != nullptr && fingerprint_of(*named) == spawned.level_fingerprint) return named;

    return likeliest_level(levels, named, by_place ? 0.15 : 1.2, ldtk, world, root);
}

}  // namespace loam::detail
