#pragma once

#include <loam/core/result.hpp>
#include <loam/input/control.hpp>

#include <string_view>

namespace loam::detail {

/// The reverse of name_of. It forgives capitals and surrounding spaces.
[[nodiscard]] Result<Control> parse_control(std::string_view name);

}  // namespace loam::detail
