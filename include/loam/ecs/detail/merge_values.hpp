#pragma once

// The three-way merge of one value.

#include <loam/core/type_info.hpp>
#include <loam/ecs/entity.hpp>

#include <cstdint>
#include <string_view>
#include <vector>

namespace loam::detail {

/// An id with this generation or a later one stands for an entity that a merge did not spawn.
inline constexpr std::uint32_t absent_generation = 1U << 31;

[[nodiscard]] constexpr bool is_absent(Entity entity) {
    return entity.generation >= absent_generation;
}

/// Whether a merge takes the structure as one field, as it does a Vec2, a colour or an Entity.
[[nodiscard]] bool is_indivisible(const TypeInfo& type);

/// A list or a map that both sides have changed, and that could not be merged.
struct KeptList {
    std::string_view field;        ///< Empty if it is the whole value.
    bool with_neighbours = false;  ///< The other fields of its struct were kept too.
};

/// Each field in which `live` still equals `base` takes the value of `fresh`. Packed values are
/// left alone. Returns whether anything has changed.
bool merge_values(const TypeInfo& type, const void* base, const void* fresh, void* live,
                  std::vector<KeptList>* kept = nullptr);

}  // namespace loam::detail
