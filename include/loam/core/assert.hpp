#pragma once

// For programmers' mistakes, in every kind of build. What the outside world can cause is a Result.

#include <loam/core/format.hpp>

namespace loam {

namespace detail {
[[noreturn, gnu::cold]] void abort_with(fmt::string_view pattern, fmt::format_args arguments);
}

/// Prints the message, which should say what to do instead, and aborts.
template <class... Args>
[[noreturn]] void panic(fmt::format_string<Args...> pattern, Args&&... args) {
    detail::abort_with(pattern.str, fmt::make_format_args(args...));
}

/// Panics unless the condition holds. The arguments are evaluated either way: keep them cheap.
template <class... Args>
constexpr void require(bool condition, fmt::format_string<Args...> pattern, Args&&... args) {
    if (!condition) [[unlikely]]
        detail::abort_with(pattern.str, fmt::make_format_args(args...));
}

}  // namespace loam
