#pragma once

// The widget for each kind of value that is edited in one piece.

#include <loam/core/any.hpp>

namespace loam {
class Devtools;
class World;
}  // namespace loam

namespace loam::detail {

[[nodiscard]] bool has_widget(const TypeInfo& type);
/// True if the user has changed the value.
[[nodiscard]] bool field_widget(Any& value, const World& world, Devtools& tools);

/// A drop-down of `count` names. `current` may be none of them.
[[nodiscard]] std::size_t choose(const char* label, std::size_t current, std::size_t count,
                                 FunctionRef<const char*(std::size_t)> name_of);

}  // namespace loam::detail
