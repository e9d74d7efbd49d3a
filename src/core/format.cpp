#include <loam/core/format.hpp>

#include <fmt/format.h>

std::string loam::detail::format_arguments(fmt::string_view pattern, fmt::format_args arguments) {
    return fmt::vformat(pattern, arguments);
}
