#pragma once

// Finding and replacing the entities, the handles and the bulk inside a reflected value.

#include <loam/core/any.hpp>
#include <loam/ecs/entity.hpp>
#include <loam/ecs/entity_references.hpp>

#include <cstdint>

namespace loam::detail {

/// A handle begins with its 64-bit id. Bulk is a packed value, such as sand or tiles.
enum class Inner : std::uint8_t { entity, handle, bulk };

/// Whether the type is of that sort, or can hold such a value at any depth.
[[nodiscard]] bool holds(const TypeInfo& type, Inner sort);

void each_inner(AnyRef value, Inner sort, FunctionRef<void(AnyRef)> visit);
void change_inner(const TypeInfo& type, void* value, Inner sort, FunctionRef<void(void*)> change);

/// Copies of what a list, an optional or a variant holds.
[[nodiscard]] AnyArray contents_of(const TypeInfo& container, const void* value);
/// Puts as many values back. The container is built anew, because they may be keys.
void set_contents(const TypeInfo& container, void* value, const AnyArray& contents);

/// A container that holds any bulk counts as bulk as a whole.
enum class Parts : std::uint8_t { bulk, all_but_bulk };

void assign_parts(const TypeInfo& type, void* to, const void* from, Parts parts);
[[nodiscard]] std::uint64_t hash_bulk(AnyRef value);
/// Compares all but the bulk.
[[nodiscard]] bool same_values(const TypeInfo& type, const void* a, const void* b);

}  // namespace loam::detail
