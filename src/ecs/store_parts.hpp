#pragma once

// A store's hash piece by piece, for finding where two runs differ.

#include <loam/ecs/detail/state_part.hpp>
#include <loam/ecs/detail/store.hpp>

namespace loam::detail {

void each_part_of(const Store& store, PartVisitor visit);
void each_value_of(const Store& store, ValueVisitor visit);

/// Of the components, resources and events of the `wanted` types.
[[nodiscard]] std::uint64_t hash_types(const Store& store,
                                       FunctionRef<bool(const TypeInfo&)> wanted);

}  // namespace loam::detail
