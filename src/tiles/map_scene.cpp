#include "map_asset.hpp"
#include "map_layers.hpp"
#include "map_objects.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/binary.hpp>
#include <loam/core/limits.hpp>
#include <loam/core/log.hpp>
#include <loam/sim/scene.hpp>

#include <algorithm>

namespace loam {
namespace {

using namespace detail;

std::vector<MapNeighbour> neighbours_of(const LevelPlan& plan) {
    std::vector<MapNeighbour> neighbours = plan.level.neighbours;
    if (plan.map.worlds.size() < 2) return neighbours;
    for (const MapWorld& world : plan.map.worlds)
        for (const MapLevel& level : world.levels)
            if (&level == &plan.level)
                for (MapNeighbour& each : neighbours) each.level.insert(0, world.name + '/');
    return neighbours;
}

}  // namespace

Result<LevelPlan> detail::plan_level(const World& world, const Assets& assets,
                                     Handle<MapAsset> handle, const MapOptions& options) {
    const MapAsset& map = assets.get(handle);
    if (map.worlds.empty()) return fail("the map {} did not load", assets.name_of(handle));
    const Result<const MapLevel*> level = map.find_level(options.level);
    if (!level) return fail("{}: {}", assets.name_of(handle), level.error().message);

    const auto* const scene = world.find_resource<Projection>();
    if (scene != nullptr && scene->view != (*level)->projection.view)
        return fail("{}: its view is not that of the scene's Projection", (*level)->path);

    // Each layer is copied, and while its baseline is packed there may be two more of one.
    std::uint64_t bytes = 0;
    std::uint64_t largest = 0;
    for (const MapLayer& layer : (*level)->layers) {
        bytes += layer.grid.size_bytes();
        largest = std::max<std::uint64_t>(largest, layer.grid.size_bytes());
    }
    if (const Result<> room = check_memory((*level)->path, bytes + 2 * largest); !room)
        return fail(room.error());
    return LevelPlan{assets, map, **level, options, scene};
}

SpawnedMap detail::record_of(const LevelPlan& plan, Handle<MapAsset> handle) {
    LevelBaseline base{plan.level.id, plan.corner()};
    for (const MapLayer& layer : plan.level.layers)
        if (layer.kind != MapLayerKind::objects) base.layers.push_back(layer.name);
    base.properties.emplace();
    for (const PlacedObject& placed : plan.objects()) {
        if (placed.object->properties.empty()) continue;
        BinaryWriter writer;
        writer.write(placed.object->properties);
        (*base.properties)[placed.object->id].assign(writer.bytes().begin(), writer.bytes().end());
    }
    SpawnedMap record{
        .map = handle,
        .options = plan.options,
        .bounds = {plan.corner() + plan.level.bounds.position, plan.level.bounds.size},
        .background = plan.level.background,
        .neighbours = neighbours_of(plan),
        .map_fingerprint = plan.map.fingerprint,
        .level_fingerprint = fingerprint_of(plan.level),
        .map_baseline = plan.map.baseline,
        .level_baseline = pack_baseline(base)};
    for (const PlacedObject& placed : plan.objects())
        record.objects_seen.push_back(placed.object->id);
    std::ranges::sort(record.objects_seen);
    return record;
}

Result<Entity> spawn_map(World& world, const Assets& assets, Handle<MapAsset> map,
                         const MapOptions& options) {
    const Result<LevelPlan> plan = plan_level(world, assets, map, options);
    if (!plan) return fail(plan.error());
    const Result<Prefab> objects = stage_objects(*plan, plan->objects());
    if (!objects) return fail(objects.error());

    const Entity root = objects->spawn(world, record_of(*plan, map));
    for (const MapLayer& layer : plan->level.layers) spawn_layer(*plan, layer, world, root);
    return root;
}

Entity spawn_map(Scene& scene, Handle<MapAsset> map, const MapOptions& options) {
    scene.use(Tiles{});
    const Result<Entity> root =
        spawn_map(scene.world(), scene.service<const Assets>(), map, options);
    if (!root) log_error("{}", root.error().message);
    return root.value_or(Entity{});
}

void spawn_map(Commands& commands, const Assets& assets, Handle<MapAsset> map, MapOptions options) {
    commands.run([&assets, map, options = std::move(options)](World& world) {
        return spawn_map(world, assets, map, options).map([](Entity) {});
    });
}

}  // namespace loam
