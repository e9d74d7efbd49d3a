#pragma once

#include <string>
#include <string_view>

namespace loam {

/// Where a folder that `loam_add_game` was given as DATA is, by its last name: inside the game's
/// assets or pack, or else at `data/<program name>/<name>` beside the executable.
[[nodiscard]] std::string shipped_folder(std::string_view name);

}  // namespace loam
