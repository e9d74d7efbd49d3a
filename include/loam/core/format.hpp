#pragma once

#include <loam/core/detail/compile_error.hpp>
#include <loam/core/detail/spelling.hpp>

#include <fmt/base.h>

#include <string>

/// fmt makes one of these, which it leaves undefined, for an argument that it cannot format.
template <class T>
struct fmt::detail::type_is_unformattable_for<T, char> {
    type_is_unformattable_for() {
        loam::detail::compile_error([] {
            return loam::detail::spelled<T>() + " cannot stand for a {} in a text. Pass numbers " +
                   "and strings, as in (\"{} {}\", position.x, position.y), or give it a " +
                   "fmt::formatter.";
        });
    }
};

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
