#pragma once

// How maps take part in the merge of a load, and how their objects follow their properties by it.

#include "../map_objects.hpp"

#include <loam/ecs/detail/blueprint.hpp>

#include <span>

namespace loam::detail {

[[nodiscard]] const MergeRule& map_merge_rule();

/// Gives an object from a prefab what its properties say now and did not say `before`, in each
/// field that the game has not changed. `known_before` is for the references among those.
[[nodiscard]] Result<> merge_properties(const LevelPlan& plan, const MapObject& object,
                                        std::span<const Property> before, World& world,
                                        Entity entity, const ObjectEntities& known_before,
                                        const ObjectEntities& known);

}  // namespace loam::detail
