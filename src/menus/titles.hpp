#pragma once

#include <string>
#include <string_view>

namespace loam::detail {

/// The name with a capital, and with a space for each of the `separators`.
[[nodiscard]] inline std::string title_of_name(std::string_view name, std::string_view separators) {
    std::string title(name);
    for (char& letter : title)
        if (separators.find(letter) != std::string_view::npos) letter = ' ';
    if (!title.empty() && title[0] >= 'a' && title[0] <= 'z') title[0] -= 'a' - 'A';
    return title;
}

}  // namespace loam::detail
