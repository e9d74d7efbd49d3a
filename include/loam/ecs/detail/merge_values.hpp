#pragma once

// The three-way merge of one value.

#include <loam/core/type_info.hpp>
#include <loam/ecs/entity.hpp>

#include <cstdint>

namespace loam::detail {

/// An id with this generation or a later one stands for an entity that a merge did not spawn.
inline constexpr std::uint32_t absent_generation = 1U << 31;

[[nodiscard]] constexpr bool is_absent(Entity entity) {
    return entity.generation >= absent_generation;
}

/// Whether a merge takes the structure as one field, as it does a Vec2, a colour or an Entity.
[[nodiscard]] bool is_indivisible(const TypeInfo& type);

/// Each field in which `live` still equals `base` takes the value of `fresh`. Packed values are
/// left alone. Returns whether anything has changed.
bool merge_values(const TypeInfo& type, const void* base, const void* fresh, void* live);

}  // namespace loam::detail
