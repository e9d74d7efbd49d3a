#pragma once

// A save of version 1 has no baseline, so nothing tells what play has changed. It does list the
// types that its world had ever met, and play cannot have removed a component of any other type.

#include "report.hpp"

#include <loam/ecs/detail/blueprint.hpp>
#include <loam/ecs/world.hpp>

#include <vector>

namespace loam::detail {

/// Whether the saved world had never met the type.
using NewTypeTest = FunctionRef<bool(const TypeInfo&)>;

/// For each row, the entity that it clearly is. Any other row keeps its id and becomes `unsure`.
/// One that is so already gets neither a match nor a warning.
[[nodiscard]] std::vector<Entity> find_clear_matches(const World& world, Blueprint& fresh,
                                                     NewTypeTest is_new, PatchReport& report);

/// Gives those entities their components of new types. False if there were none.
bool add_new_components(World& world, const Blueprint& fresh, NewTypeTest is_new);

}  // namespace loam::detail
