#pragma once

#include <loam/core/type_info.hpp>
#include <loam/ecs/entity.hpp>

namespace loam::detail {

/// Replaces every Entity in a value that is not empty, however deep it lies.
void translate_entities(const TypeInfo& type, void* value, FunctionRef<Entity(Entity)> translate);

}  // namespace loam::detail
