#include "map_asset.hpp"
#include "map_objects.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/binary.hpp>
#include <loam/core/log.hpp>
#include <loam/sim/scene.hpp>

#include <algorithm>

namespace loam {
namespace {

using namespace detail;

Result<LevelPlan> plan_level(const World& world, const Assets& assets, Handle<MapAsset> handle,
                             const MapOptions& options) {
    const MapAsset& map = assets.get(handle);
    if (map.worlds.empty()) return fail("the map {} did not load", assets.name_of(handle));
    const Result<const MapLevel*> level = map.find_level(options.level);
    if (!level) return fail("{}: {}", assets.name_of(handle), level.error().message);

    const auto* const scene = world.find_resource<Projection>();
    if (scene != nullptr && scene->view != (*level)->projection.view)
        return fail("{}: its view is not that of the scene's Projection", (*level)->path);
    return LevelPlan{assets, map, **level, options, scene};
}

std::vector<MapNeighbour> neighbours_of(const LevelPlan& plan) {
    std::vector<MapNeighbour> neighbours = plan.level.neighbours;
    if (plan.map.worlds.size() < 2) return neighbours;
    for (const MapWorld& world : plan.map.worlds)
        for (const MapLevel& level : world.levels)
            if (&level == &plan.level)
                for (MapNeighbour& each : neighbours) each.level.insert(0, world.name + '/');
    return neighbours;
}

SpawnedMap record_of(const LevelPlan& plan, Handle<MapAsset> handle) {
    SpawnedMap record{
        .map = handle,
        .options = plan.options,
        .bounds = {plan.corner() + plan.level.bounds.position, plan.level.bounds.size},
        .background = plan.level.background,
        .neighbours = neighbours_of(plan),
        .map_fingerprint = plan.map.fingerprint,
        .level_fingerprint = fingerprint_of(plan.level)};
    for (const PlacedObject& placed : plan.objects())
        record.objects_seen.push_back(placed.object->id);
    std::ranges::sort(record.objects_seen);
    return record;
}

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

/// A layer takes over the first of `old` that has its name, so a game can keep the entity.
void place_layers(const LevelPlan& plan, World& world, Entity root, std::vector<Entity> old) {
    const auto place = [&]<class Layer>(const std::string& name, Layer layer) {
        const auto same = std::ranges::find_if(old, [&](Entity each) {
            const Name* const own = world.find<Name>(each);
            return world.has<Layer>(each) && own != nullptr && own->text == name;
        });
        const SpawnedLayer record{hash_value(AnyRef::to(layer))};
        if (same == old.end()) {
            world.spawn(std::move(layer), record, Name{name}, Parent{root});
            return;
        }
        // One that the author did not touch keeps what the game has changed in it.
        if (world.get<const SpawnedLayer>(*same).fingerprint != record.fingerprint) {
            world.add(*same, std::move(layer));
            world.add(*same, record);
        }
        old.erase(same);
    };
    for (const MapLayer& layer : plan.level.layers) {
        if (layer.kind == MapLayerKind::tiles) place(layer.name, tilemap_of(plan, layer));
        if (layer.kind == MapLayerKind::image) place(layer.name, backdrop_of(plan, layer));
    }
    for (const Entity gone : old) world.destroy(gone);
}

template <class Component>
std::vector<Entity> children_with(const World& world, Entity root) {
    std::vector<Entity> found;
    for (const Entity child : world.children(root))
        if (world.has<Component>(child)) found.push_back(child);
    return found;
}

ObjectEntities objects_under(const World& world, Entity root) {
    ObjectEntities entities;
    for (const Entity child : children_with<SpawnedObject>(world, root))
        entities[world.get<SpawnedObject>(child).id] = child;
    return entities;
}

/// Objects that the author has added to a level that is being played.
Result<> add_objects(const LevelPlan& plan, std::span<const PlacedObject> added, World& world,
                     Entity root) {
    const Result<Prefab> staged = stage_objects(plan, added);
    if (!staged) return fail(staged.error());
    const Entity carrier = staged->spawn(world);
    for (const Entity child : children_with<Parent>(world, carrier)) world.add(child, Parent{root});
    world.destroy(carrier);
    return {};
}

/// It passes over those that are not from prefabs.
Result<> set_fields_anew(const LevelPlan& plan, std::span<const PlacedObject> objects, World& world,
                         Entity root) {
    const ObjectEntities all = objects_under(world, root);
    for (const PlacedObject& placed : objects) {
        const auto found = all.find(placed.object->id);
        if (found == all.end() || !world.get<const SpawnedObject>(found->second).from_prefab)
            continue;
        if (Result<> set = set_fields(plan, *placed.object, world, found->second, all); !set)
            return set;
    }
    return {};
}

Result<> reload(World& world, const Assets& assets, Entity root) {
    if (!world.has<SpawnedMap>(root)) return {};
    const SpawnedMap old = world.get<const SpawnedMap>(root);
    // First, so that an edit that cannot be followed is reported once.
    world.get<SpawnedMap>(root).map_fingerprint = assets.get(old.map).fingerprint;
    const Result<LevelPlan> plan = plan_level(world, assets, old.map, old.options);
    if (!plan) return fail(plan.error());
    SpawnedMap record = record_of(*plan, old.map);
    if (record.level_fingerprint == old.level_fingerprint) return {};

    place_layers(*plan, world, root, children_with<SpawnedLayer>(world, root));
    ObjectEntities left = objects_under(world, root);
    std::vector<PlacedObject> added;
    std::vector<PlacedObject> edited;
    for (const PlacedObject& placed : plan->objects()) {
        const std::string& id = placed.object->id;
        if (const auto present = left.extract(id)) {
            const auto& before = world.get<const SpawnedObject>(present.mapped());
            if (before.properties_fingerprint != fingerprint_of(placed.object->properties))
                edited.push_back(placed);
            refresh_object(*plan, placed, world, present.mapped());
        } else if (!std::ranges::binary_search(old.objects_seen, id)) {
            added.push_back(placed);
        }
    }
    for (const auto& [id, entity] : left)
        if (!is_in_play(world, entity)) world.destroy(entity);

    const Result<> outcome = add_objects(*plan, added, world, root);
    // What did not fit gets another chance with the next edit.
    if (!outcome) record.objects_seen = old.objects_seen;
    world.add(root, std::move(record));

    // The new ones too, for their references to those that were here before.
    edited.insert(edited.end(), added.begin(), added.end());
    const Result<> fields = set_fields_anew(*plan, edited, world, root);
    return outcome ? fields : outcome;
}

/// It compares contents and not revisions, so what it does follows from the state and the files.
void follow_map_edits(Query<Entity, const SpawnedMap> maps, const Assets& assets,
                      Commands& commands) {
    for (const auto [root, spawned] : maps) {
        if (!spawned.map || assets.get(spawned.map).fingerprint == spawned.map_fingerprint)
            continue;
        commands.run([&assets, root](World& world) { return reload(world, assets, root); });
    }
}

}  // namespace

void detail::add_map_reload(Scene& scene) {
    scene.add_system<follow_map_edits>().in(Stage::pre_update).always();
}

Result<Entity> spawn_map(World& world, const Assets& assets, Handle<MapAsset> map,
                         const MapOptions& options) {
    const Result<LevelPlan> plan = plan_level(world, assets, map, options);
    if (!plan) return fail(plan.error());
    const Result<Prefab> objects = stage_objects(*plan, plan->objects());
    if (!objects) return fail(objects.error());

    const Entity root = objects->spawn(world, record_of(*plan, map));
    place_layers(*plan, world, root, {});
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
