// The entities from prefabs that have changed.

#include "ecs/editor.hpp"
#include "merge_scene.hpp"

#include <loam/ecs/detail/merge_values.hpp>
#include <loam/ecs/detail/prefab_record.hpp>

#include <cstdint>
#include <map>
#include <span>
#include <utility>
#include <vector>

namespace loam::detail {
namespace {

/// Today's version of a prefab, and how it lines up with the saved one.
struct PrefabChange {
    std::shared_ptr<const PrefabRecord> old;
    std::shared_ptr<const PrefabRecord> now;
    RowPairs pairs;
};

/// `entities` are those of one spawn, by their places in the old list.
void merge_instance(Merger& merger, World& world, const PrefabChange& prefab,
                    std::span<const Entity> entities, std::uint32_t instance, RowAdjuster adjust) {
    const RowPairs& pairs = prefab.pairs;
    Store& store = Editor::of(world).store();
    const auto adjusted = [&](const Blueprint& original, std::span<const Entity> ids) {
        Blueprint copy = original.clone();
        copy.translate([&](Entity place) {
            return place.index < ids.size() && ids[place.index]
                       ? ids[place.index]
                       : Entity{place.index, absent_generation};
        });
        for (Blueprint::Row& row : copy.rows)
            if (world.alive(row.entity)) adjust(row.entity, row);
        return copy;
    };
    const Blueprint base = adjusted(prefab.old->blueprint, entities);

    std::vector<Entity> ids(pairs.base_of.size());
    for (std::size_t row = 0; row < ids.size(); ++row)
        if (pairs.base_of[row] != RowPairs::none) ids[row] = entities[pairs.base_of[row]];
    // What is left of a spawn whose first entity has gone gains no more.
    std::vector<std::size_t> added;
    if (world.alive(entities.front()))
        added = rows_to_add(world, base, prefab.now->blueprint, pairs);
    for (const std::size_t row : added) ids[row] = store.reserve_entity();
    const Blueprint fresh = adjusted(prefab.now->blueprint, ids);

    const BlueprintChange change{base, fresh, pairs, added, /*is_prefab=*/true};
    merger.merge_entities(change);
    merger.merge_resources(base, fresh, [](const TypeInfo& /*type*/) { return false; });
    merger.merge_components(change);

    Origins& origins = store.origins;
    for (std::size_t row = 0; row < entities.size(); ++row)
        if (pairs.fresh_of[row] == RowPairs::none && entities[row]) origins.forget(entities[row]);
    for (std::uint32_t row = 0; row < ids.size(); ++row) {
        if (!world.alive(ids[row])) continue;
        const Origins::Slot* const slot = origins.find(ids[row]);
        const PrefabUse use{prefab.now, slot ? origins.uses[slot->use].overrides : Overrides{}};
        origins.set(store, ids[row], use, row, instance);
    }
}

RowPairs pair_prefab_rows(const Blueprint& base, const Blueprint& fresh) {
    RowPairs pairs = pair_rows(base, fresh);
    // The first entity is the one that a spawn returns, however much it has changed.
    if (!fresh.rows.empty() && pairs.base_of[0] == RowPairs::none &&
        pairs.fresh_of[0] == RowPairs::none)
        pairs.base_of[0] = pairs.fresh_of[0] = 0;
    return pairs;
}

}  // namespace

void merge_prefabs(Merger& merger, World& world, PrefabSource today, RowAdjuster adjust) {
    const Origins& origins = Editor::of(world).store().origins;
    std::map<const PrefabRecord*, std::size_t> numbers;
    std::vector<PrefabChange> prefabs;
    // By instance and by the prefab's number, which keeps the order the same on every machine.
    std::map<std::pair<std::uint32_t, std::size_t>, std::vector<Entity>> spawns;
    for (std::size_t index = 0; index < origins.slots().size(); ++index) {
        const Entity entity = world.entity_at(index);
        const Origins::Slot* const slot = entity ? origins.find(entity) : nullptr;
        if (slot == nullptr) continue;
        const auto& old = origins.uses[slot->use].prefab;
        const auto [number, is_new] = numbers.emplace(old.get(), prefabs.size());
        if (is_new) {
            PrefabChange& change = prefabs.emplace_back(PrefabChange{old, today(*old), {}});
            if (change.now != nullptr && change.now->is_same(*old)) change.now = nullptr;
            if (change.now != nullptr)
                change.pairs = pair_prefab_rows(old->blueprint, change.now->blueprint);
        }
        if (prefabs[number->second].now == nullptr) continue;
        std::vector<Entity>& entities = spawns[{slot->instance, number->second}];
        entities.resize(old->blueprint.rows.size());
        entities[slot->item] = entity;
    }
    for (const auto& [key, entities] : spawns)
        merge_instance(merger, world, prefabs[key.second], entities, key.first, adjust);
}

}  // namespace loam::detail
