#pragma once

// How maps take part in the merge of a load, and how their objects follow their properties by it.

#include "../map_objects.hpp"

#include <loam/ecs/detail/blueprint.hpp>

namespace loam::detail {

[[nodiscard]] const MergeRule& map_merge_rule();

/// Gives an object from a prefab what its properties and its size say now and did not say in
/// `old`, in each field that the game has not changed. `known_before` is for the references in
/// `old`, whose shape is in the scene's picture.
[[nodiscard]] Result<> merge_properties(const LevelPlan& plan, const MapObject& object,
                                        const MapObject& old, World& world, Entity entity,
                                        const ObjectEntities& known_before,
                                        const ObjectEntities& known);

}  // namespace loam::detail
