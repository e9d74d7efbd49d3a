#include "map_merge.hpp"

#include "../object_bodies.hpp"

#include <loam/assets/assets.hpp>
#include <loam/core/hash.hpp>
#include <loam/core/log.hpp>
#include <loam/ecs/detail/merge_values.hpp>
#include <loam/ecs/hierarchy.hpp>
#include <loam/ecs/services.hpp>
#include <loam/tiles/tilemap.hpp>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

namespace loam::detail {
namespace {

std::uint64_t label_of(std::uint64_t owner, std::string_view name) {
    return hash_bytes(std::as_bytes(std::span(name)), owner);
}

/// By their labels.
std::map<std::uint64_t, const SpawnedMap*> label_levels(Blueprint& blueprint) {
    std::map<std::uint64_t, const SpawnedMap*> levels;
    for (Blueprint::Row& row : blueprint.rows) {
        const auto* const level = row.find<SpawnedMap>();
        if (level == nullptr) continue;
        row.label = label_of(level->map.id, level->options.level);
        levels.emplace(row.label, level);
    }
    return levels;
}

/// Leaves what the map gives to the reload in the next tick, which knows how its cells have moved.
void leave_to_reload(Blueprint::Row& row) {
    row.foreign = true;
    const bool is_object = row.find<SpawnedObject>() != nullptr;
    for (Blueprint::Value& value : row.values) {
        const TypeKey* const key = value.type->key;
        value.frozen = is_object ? key == &type_key<SpawnedObject> || key == &type_key<Transform> ||
                                       key == &type_key<TileSprite>
                                 : key == &type_key<SpawnedMap> || key == &type_key<SpawnedLayer> ||
                                       key == &type_key<Tilemap> || key == &type_key<Backdrop>;
    }
}

void label_contents(Blueprint& blueprint, const std::set<std::uint64_t>& changed) {
    const RowIndex index(blueprint);
    for (Blueprint::Row& row : blueprint.rows) {
        if (row.find<SpawnedMap>() != nullptr && changed.contains(row.label)) leave_to_reload(row);
        const auto* const object = row.find<SpawnedObject>();
        if (object == nullptr && row.find<SpawnedLayer>() == nullptr) continue;

        const std::size_t parent = index.parent_of(row);
        const bool in_level = parent != RowIndex::none && blueprint.rows[parent].find<SpawnedMap>();
        const std::uint64_t level = in_level ? blueprint.rows[parent].label : 0;
        const auto* const name = row.find<Name>();
        row.label = object != nullptr ? label_of(level, object->id)
                                      : label_of(~level, name != nullptr ? name->text : "");
        if (changed.contains(level)) leave_to_reload(row);
        // The reload does not move one that set-up has taken from its level, but it would add one.
        if (!in_level && !changed.empty()) row.foreign = true;
    }
}

void mark_maps(Blueprint& base, Blueprint& fresh) {
    auto gone = label_levels(base);
    auto come = label_levels(fresh);
    if (gone.empty() && come.empty()) return;

    std::set<std::uint64_t> changed;
    std::erase_if(gone, [&](const auto& old) {
        const auto now = come.extract(old.first);
        if (now && now.mapped()->map_fingerprint != old.second->map_fingerprint)
            changed.insert(old.first);
        return !now.empty();
    });
    // A renamed file has its new name by now. This is another map, or a level that may be renamed.
    if (!gone.empty() && !come.empty()) {
        for (const auto& [label, level] : gone) changed.insert(label);
        for (const auto& [label, level] : come) changed.insert(label);
        log_warning("the scene's set-up spawns another map or level than it did, but the saved one "
                    "stays; start the scene anew to see the other");
    }
    label_contents(base, changed);
    label_contents(fresh, changed);
}

/// Whether the row is an object that the author has added to a level of the saved world.
bool is_added_object(const World& saved, const Blueprint::Row& row, const Blueprint::Row& parent) {
    const auto* const object = row.find<SpawnedObject>();
    const auto* const level = parent.find<SpawnedMap>();
    if (object == nullptr || level == nullptr) return false;
    bool added = false;
    for (const SpawnedMap& old : saved.query<const SpawnedMap>())
        if (old.map == level->map && old.options.level == level->options.level)
            added = added || !std::ranges::binary_search(old.objects_seen, object->id);
    return added;
}

// The reload in the next tick spawns them, with their descendants.
void mark_added_objects(const World& saved, Blueprint& fresh) {
    const RowIndex index(fresh);
    for (Blueprint::Row& row : fresh.rows)
        for (const Blueprint::Row* each = &row; !row.unsure;) {
            const std::size_t parent = index.parent_of(*each);
            if (parent == RowIndex::none) break;
            row.unsure = is_added_object(saved, *each, fresh.rows[parent]);
            each = &fresh.rows[parent];
        }
}

using LevelsByMap = std::map<std::uint64_t, std::set<std::uint64_t>>;

/// The fingerprints of the levels that are spawned from each map that `other` does not use.
LevelsByMap maps_only_in(const Blueprint& blueprint, const Blueprint& other) {
    LevelsByMap maps;
    for (const Blueprint::Row& row : blueprint.rows)
        if (const auto* const level = row.find<SpawnedMap>())
            maps[level->map.id].insert(level->level_fingerprint);
    for (const Blueprint::Row& row : other.rows)
        if (const auto* const level = row.find<SpawnedMap>()) maps.erase(level->map.id);
    return maps;
}

/// Pairs the maps that have gone and come by their contents, and then the last two that are left.
std::vector<std::pair<std::uint64_t, std::uint64_t>> replaced_maps(const Blueprint& base,
                                                                   const Blueprint& fresh) {
    LevelsByMap gone = maps_only_in(base, fresh);
    LevelsByMap come = maps_only_in(fresh, base);
    std::vector<std::pair<std::uint64_t, std::uint64_t>> pairs;
    std::erase_if(gone, [&](const auto& old) {
        const auto same = [&](const auto& now) { return now.second == old.second; };
        if (std::ranges::count_if(come, same) != 1) return false;
        pairs.emplace_back(old.first, come.extract(std::ranges::find_if(come, same)).key());
        return true;
    });
    if (gone.size() == 1 && come.size() == 1)
        pairs.emplace_back(gone.begin()->first, come.begin()->first);
    return pairs;
}

/// An entity in a world of its own, on which properties can be tried.
struct Mannequin {
    void wear(AnyRef component) {
        if (component.find<Parent>() == nullptr) world.add(entity, component);
    }
    void wear(const Blueprint::Row& row) {
        for (const Blueprint::Value& value : row.values)
            if (value.data != nullptr) wear(AnyRef{value.type, value.data});
    }

    World world;
    Entity entity = world.spawn();
};

// What an object's properties and its place have set must not follow its prefab.
void apply_object(const World& world, const Services& services, Entity entity,
                  Blueprint::Row& row) {
    const auto* const record = world.find<SpawnedObject>(entity);
    const auto* const assets = services.find<const Assets>();
    if (record == nullptr || assets == nullptr) return;
    const auto* const parent = world.find<Parent>(entity);
    const bool in_level = parent != nullptr && world.has<SpawnedMap>(parent->entity);

    for (const auto [root, level] : world.query<Entity, const SpawnedMap, IncludeInactive>()) {
        if (in_level && root != parent->entity) continue;
        const Result<LevelPlan> plan = plan_level(world, *assets, level.map, level.options);
        for (const PlacedObject& placed : plan ? plan->objects() : std::vector<PlacedObject>{}) {
            if (placed.object->id != record->id || placed.object->type != record->type) continue;
            Mannequin model;
            model.wear(row);
            set_place_and_labels(*plan, *placed.object, model.world, model.entity);
            // The reload reports a property that does not fit.
            std::ignore = set_fields(*plan, *placed.object, model.world, model.entity, {});
            for (const Blueprint::Value& value : row.values)
                if (const AnyRef worn = model.world.component(model.entity, *value.type);
                    worn.type != nullptr && value.data != nullptr)
                    value.type->assign(value.data, worn.value);
            return;
        }
    }
}

}  // namespace

const MergeRule& map_merge_rule() {
    static constexpr MergeRule rule{mark_maps, apply_object, replaced_maps, mark_added_objects};
    return rule;
}

Result<> merge_properties(const LevelPlan& plan, const MapObject& object, const MapObject& old,
                          World& world, Entity entity, const ObjectEntities& known_before,
                          const ObjectEntities& known) {
    // Under its properties lie the prefab's values, to which a field returns when one is removed.
    Blueprint plain = prefab_blueprint(plan, object);
    plain.translate([](Entity place) { return Entity{place.index, absent_generation}; });
    Mannequin base;
    Mannequin fresh;
    for (Mannequin* model : {&base, &fresh}) {
        for (const AnyRef component : world.components(entity)) model->wear(component);
        if (!plain.rows.empty()) model->wear(plain.rows.front());
    }

    std::ignore = set_fields(plan, old, base.world, base.entity, known_before);
    if (Result<> set = set_fields(plan, object, fresh.world, fresh.entity, known); !set) return set;

    const bool moved = old.shape.position != object.shape.position + plan.corner();
    for (const AnyRef now : fresh.world.components(fresh.entity)) {
        const AnyRef was = base.world.component(base.entity, *now.type);
        Any live(world.component(entity, *now.type));
        if (was.type == nullptr || live.type() == nullptr) continue;
        const bool merged = merge_values(*now.type, was.value, now.value, live.value());
        const bool reset = must_hold_anew(world, entity, was, now, moved);
        if (reset) reset_anchors(now, live.value());
        if (merged || reset) world.add(entity, live.ref());
    }
    return {};
}

}  // namespace loam::detail
