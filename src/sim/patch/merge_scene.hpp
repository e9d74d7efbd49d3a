#pragma once

// The three sources that a load merges: the scene's set-up, prefabs, and the types' defaults.

#include "merger.hpp"

#include <loam/ecs/detail/origins.hpp>
#include <loam/ecs/schedule.hpp>

#include <memory>

namespace loam::detail {

/// The entities that set-up no longer has may now come from Stage::startup or an `init` hook, which
/// a load does not run. Where there is a sign of that, this keeps them from being removed.
void spare_moved_entities(Blueprint& base, const RowPairs& pairs, const Schedule& schedule,
                          PatchReport& report);

/// Its entities, its resources and its systems' fields.
void merge_set_up(Merger& merger, const BlueprintChange& change, const Schedule& schedule);

/// Gives today's version of a saved prefab, or null.
using PrefabSource = FunctionRef<std::shared_ptr<const PrefabRecord>(const PrefabRecord&)>;
/// See MergeRule::adjust.
using RowAdjuster = FunctionRef<void(Entity, Blueprint::Row&)>;

/// Makes each entity from a prefab follow the changes to that.
void merge_prefabs(Merger& merger, World& world, PrefabSource today, RowAdjuster adjust);

/// Makes what the game's code has spawned, added or inherited follow the changes to its type's
/// default value. `defaults` are the old ones.
void merge_defaults(Merger& merger, World& world, const Blueprint& defaults,
                    const Blueprint& set_up, const World& inherited);

}  // namespace loam::detail
