#pragma once

// How a parameter of each type is typed.

#include <loam/core/any.hpp>

namespace loam::detail {

[[nodiscard]] bool may_be_left_out(const TypeInfo& parameter);
/// The type of each word that the parameter takes: its own, or an optional's or a vector's element.
[[nodiscard]] const TypeInfo& word_type(const TypeInfo& parameter);
[[nodiscard]] bool can_be_typed(const TypeInfo& parameter);

/// All that a bool or an enum can be, and nothing for other types.
[[nodiscard]] std::vector<std::string> choices_of(const TypeInfo& parameter);
/// As in "<count>", "[on|off]" or "[words...]". The name may be empty.
[[nodiscard]] std::string usage_of(const TypeInfo& parameter, std::string_view name);

/// Takes as many of the first `words` as the parameter holds.
[[nodiscard]] Result<Any> read_argument(const TypeInfo& parameter,
                                        std::span<const std::string>& words);

}  // namespace loam::detail
