#pragma once

#include <loam/app/options.hpp>
#include <loam/core/result.hpp>

#include <string_view>

namespace loam::detail {

/// Stores `text` in the option's variable, or says what was expected. Numbers are decimal in every
/// locale, even with zeros in front.
[[nodiscard]] Result<> assign(const Option& option, std::string_view text);

/// The value of the option's variable, in one spelling for each value. An empty optional has none.
[[nodiscard]] std::optional<std::string> value_of(const Option& option);
/// What `value_of` would give after `assign`, but without changing the variable.
[[nodiscard]] std::optional<std::string> respell(const Option& option, std::string_view text);

/// What `--help` shows after the option's name.
[[nodiscard]] std::string placeholder_of(const Option& option);

}  // namespace loam::detail
