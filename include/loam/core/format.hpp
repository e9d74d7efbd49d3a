#pragma once

#include <fmt/base.h>

#include <string>

namespace loam {

namespace detail {
std::string format_arguments(fmt::string_view pattern, fmt::format_args arguments);
}

/// `fmt::format`, without the cost of compiling <fmt/format.h>.
template <class... Args>
[[nodiscard]] std::string format_text(fmt::format_string<Args...> pattern, Args&&... args) {
    return detail::format_arguments(pattern.str, fmt::make_format_args(args...));
}

}  // namespace loam
