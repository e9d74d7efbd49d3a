#pragma once

#include <string_view>

namespace loam::detail {

/// The line that a panic has printed, for whoever reports the crash. It is empty before any.
[[nodiscard]] std::string_view panic_line();

}  // namespace loam::detail
