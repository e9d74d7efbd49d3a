#pragma once

#include <algorithm>
#include <filesystem>
#include <string>
#include <string_view>

namespace loam::detail {

/// A backslash separates folders, unless a file really has one in its name.
[[nodiscard]] inline std::filesystem::path native_path(std::string_view path) {
    std::string name(path);
    std::error_code ignored;
    if (name.find('\\') != std::string::npos && !std::filesystem::exists(name, ignored))
        std::ranges::replace(name, '\\', '/');
    return name;
}

}  // namespace loam::detail
