// Makes spawned levels follow their maps, after a hot reload, a load or a restore.

#include "../map_asset.hpp"
#include "../map_objects.hpp"
#include "baselines.hpp"
#include "layer_merge.hpp"
#include "level_match.hpp"
#include "map_merge.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/binary.hpp>
#include <loam/core/log.hpp>
#include <loam/sim/scene.hpp>

#include <algorithm>

namespace loam {
namespace {

using namespace detail;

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

/// An object that the author has moved, resized or given other properties.
struct EditedObject {
    PlacedObject placed;
    MapShape old_shape;  ///< In the scene's picture.
    bool has_new_properties;
};

/// Without the properties that they had, as in a save from Loam 0.1, all are set again.
Result<> follow_properties(const LevelPlan& plan, std::span<const EditedObject> edited,
                           World& world, Entity root, const SpawnedMap& old,
                           const ObjectEntities& known_before) {
    auto before = unpack_baseline<LevelBaseline>(old.level_baseline).value_or(LevelBaseline{});
    if (!before.properties) {
        std::vector<PlacedObject> changed;
        for (const EditedObject& edit : edited)
            if (edit.has_new_properties) changed.push_back(edit.placed);
        return set_fields_anew(plan, changed, world, root);
    }
    const ObjectEntities all = objects_under(world, root);
    for (const auto& [placed, old_shape, has_new_properties] : edited) {
        const auto found = all.find(placed.object->id);
        if (found == all.end() || !world.get<const SpawnedObject>(found->second).from_prefab)
            continue;
        BinaryReader bytes((*before.properties)[placed.object->id]);
        MapObject old_object = *placed.object;
        old_object.shape = old_shape;
        old_object.properties = bytes.read<std::vector<Property>>();
        if (Result<> merged = merge_properties(plan, *placed.object, old_object, world,
                                               found->second, known_before, all);
            !merged)
            return merged;
    }
    return {};
}

Result<> follow_objects(const LevelPlan& plan, World& world, Entity root, const SpawnedMap& old,
                        SpawnedMap record) {
    const ObjectEntities known_before = objects_under(world, root);
    ObjectEntities left = known_before;
    std::vector<PlacedObject> added;
    std::vector<EditedObject> edited;
    for (const PlacedObject& placed : plan.objects()) {
        const std::string& id = placed.object->id;
        if (const auto present = left.extract(id)) {
            const auto& before = world.get<const SpawnedObject>(present.mapped());
            const bool has_new_properties =
                before.properties_fingerprint != fingerprint_of(placed.object->properties);
            if (has_new_properties || was_moved(plan, *placed.object, before))
                edited.push_back({placed, before.shape, has_new_properties});
            refresh_object(plan, placed, world, present.mapped());
        } else if (!std::ranges::binary_search(old.objects_seen, id)) {
            added.push_back(placed);
        }
    }
    for (const auto& [id, entity] : left)
        if (!is_in_play(world, entity)) world.destroy(entity);

    const Result<> outcome = add_objects(plan, added, world, root);
    // What did not fit gets another chance with the next edit.
    if (!outcome) record.objects_seen = old.objects_seen;
    world.add(root, std::move(record));

    // The new ones again, for their references to those that were here before.
    const Result<> fields =
        follow_properties(plan, edited, world, root, old, known_before).and_then([&] {
            return set_fields_anew(plan, added, world, root);
        });
    return outcome ? fields : outcome;
}

/// Whether most objects are where they were. An editor that resizes a level moves them with its
/// tiles.
bool objects_stayed(const LevelPlan& plan, const World& world, Entity root) {
    const ObjectEntities spawned = objects_under(world, root);
    int votes = 0;
    for (const PlacedObject& placed : plan.objects())
        if (const auto found = spawned.find(placed.object->id); found != spawned.end())
            votes +=
                was_moved(plan, *placed.object, world.get<SpawnedObject>(found->second)) ? -1 : 1;
    return votes > 0;
}

/// The map objects that are in play in a level, those that the game has taken from it included.
std::vector<Entity> riders_of(const World& world, Entity root) {
    const auto* const view = world.find_resource<Projection>();
    const Rect bounds = world.get<SpawnedMap>(root).bounds;
    std::vector<Entity> riders = children_with<SpawnedObject>(world, root);
    std::erase_if(riders, [&](Entity entity) { return !is_in_play(world, entity); });
    for (const auto [entity, transform] :
         world.query<Entity, const Transform, With<SpawnedObject>, Without<Parent>>())
        if (bounds.contains(view != nullptr ? view->to_picture(transform.position)
                                            : transform.position))
            riders.push_back(entity);
    return riders;
}

/// `motion` is in the picture.
void carry(World& world, std::span<const Entity> riders, Vec2 motion) {
    if (motion == Vec2{}) return;
    if (const auto* const view = world.find_resource<Projection>())
        motion = view->to_ground(motion) - view->to_ground({});
    for (const Entity rider : riders)
        if (auto* const transform = world.find<Transform>(rider))
            transform->teleport(transform->position + motion);
}

/// Where the level's origin lay in the picture.
Vec2 corner_before(const SpawnedMap& old, const MapAsset& map, const MapLevel& level) {
    if (const auto base = unpack_baseline<LevelBaseline>(old.level_baseline)) return base->corner;
    // The bounds of a Tiled map may start elsewhere once it has grown.
    return map.format == MapFormat::ldtk || old.bounds.size == level.bounds.size
               ? old.bounds.position - level.bounds.position
               : level.position + old.options.offset;
}

/// The options that give the level today. In a linear world its place only follows from its rank,
/// so one that is spawned `alone` stays where the game's camera and player are.
MapOptions options_for(const MapAsset& map, const MapLevel& level, MapOptions options,
                       Vec2 old_corner, bool alone) {
    for (const MapWorld& world : map.worlds)
        for (const MapLevel& each : world.levels) {
            if (&each != &level) continue;
            if (map.find_level(options.level).value_or(nullptr) != &level)
                options.level = map.worlds.size() > 1 ? world.name + '/' + level.name : level.name;
            if (world.linear && alone && level.position + options.offset != old_corner)
                options.offset = old_corner - level.position;
        }
    return options;
}

/// Returns whether any id has changed.
bool follow_tile_sets(World& world, const Assets& assets, Entity root, const SpawnedMap& old) {
    const MapAsset& map = assets.get(old.map);
    const std::optional<MapBaseline> before = unpack_baseline<MapBaseline>(old.map_baseline);
    if (!before) return false;
    world.get<SpawnedMap>(root).map_baseline = map.baseline;
    const Renumbering numbers = match_tile_keys(before->tile_keys, map.tile_keys);
    if (!numbers.changes_any()) return false;
    renumber_layers(world, root, numbers, assets.name_of(old.map));
    return true;
}

Result<> reload(World& world, const Assets& assets, Entity root, std::span<const Entity> riders) {
    if (!world.has<SpawnedMap>(root)) return {};
    const SpawnedMap old = world.get<const SpawnedMap>(root);
    const MapAsset& map = assets.get(old.map);
    // First, so that an edit that cannot be followed is reported once.
    world.get<SpawnedMap>(root).map_fingerprint = map.fingerprint;
    world.get<SpawnedMap>(root).map_baseline.digest = map.baseline.digest;
    if (map.worlds.empty()) return fail("the map {} did not load", assets.name_of(old.map));

    const bool renumbered = follow_tile_sets(world, assets, root, old);
    const MapLevel* const level = find_spawned_level(map, world, root);
    if (level == nullptr)
        return fail(
            "{}: it no longer has the level that was spawned as '{}', which stays as it was",
            assets.name_of(old.map), old.options.level);
    const Vec2 old_corner = corner_before(old, map, *level);
    int spawned = 0;
    for (const SpawnedMap& each : world.query<const SpawnedMap>())
        spawned += each.map == old.map ? 1 : 0;
    const MapOptions options = options_for(map, *level, old.options, old_corner, spawned == 1);
    const Result<LevelPlan> plan = plan_level(world, assets, old.map, options);
    if (!plan) return fail(plan.error());

    SpawnedMap record = record_of(*plan, old.map);
    const bool edited = record.level_fingerprint != old.level_fingerprint;
    if (edited || renumbered || old.map_baseline.archive == nullptr) {
        // A level that has grown to the left or upward has stayed in its place in the world.
        const Rect grown = Rect::from_corners(glm::min(old.bounds.position, record.bounds.position),
                                              glm::max(old.bounds.end(), record.bounds.end()));
        const Vec2 moved = plan->corner() - old_corner;
        const bool resized = grown == old.bounds || grown == record.bounds;
        // Without a baseline, only an unchanged level says which layers there were.
        const Baseline& before = edited ? old.level_baseline : record.level_baseline;
        const Vec2 shift = merge_layers(
            *plan, world, root,
            unpack_baseline<LevelBaseline>(before).value_or(LevelBaseline{}).layers,
            resized ? -moved : Vec2{},
            old.bounds.size != record.bounds.size && objects_stayed(*plan, world, root));
        carry(world, riders, moved + shift);
    }
    if (edited) return follow_objects(*plan, world, root, old, std::move(record));
    record.objects_seen = old.objects_seen;
    world.get<SpawnedMap>(root) = std::move(record);
    return {};
}

/// It compares contents and not revisions, so what it does follows from the state and the files.
void follow_map_edits(Query<Entity, const SpawnedMap> maps, const Assets& assets,
                      Commands& commands) {
    std::vector<Entity> stale;
    for (const auto [root, spawned] : maps) {
        if (!spawned.map) continue;
        const MapAsset& map = assets.get(spawned.map);
        if (map.fingerprint != spawned.map_fingerprint ||
            map.baseline.digest != spawned.map_baseline.digest)
            stale.push_back(root);
    }
    if (stale.empty()) return;
    commands.run([&assets, stale = std::move(stale)](World& world) {
        // All before any moves, since one level may take another's place.
        std::map<Entity, std::vector<Entity>> riders;
        for (const Entity root : stale)
            if (world.has<SpawnedMap>(root)) riders[root] = riders_of(world, root);
        for (const Entity root : stale)
            if (const Result<> done = reload(world, assets, root, riders[root]); !done)
                log_error("{}", done.error().message);
    });
}

}  // namespace

void detail::add_map_reload(Scene& scene) {
    scene.add_merge_rule(map_merge_rule());
    scene.add_system<follow_map_edits>()
        .named("loam::follow_map_edits")
        .in(Stage::pre_update)
        .always();
}

}  // namespace loam
