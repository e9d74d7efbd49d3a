#pragma once

#include <loam/ui/skin.hpp>

namespace loam::detail {

/// Made from the skin's palette and measures. Each comes after the one that it is like.
[[nodiscard]] std::vector<std::pair<std::string, Skin::Style>> built_in_styles(const Skin& skin);

}  // namespace loam::detail
