#pragma once

// Where files are. Paths are UTF-8, with forward slashes.

#include <loam/core/result.hpp>

#include <string>
#include <string_view>
#include <vector>

namespace loam {

/// Every file in the folder and below it, relative to the folder and sorted. Links are followed,
/// and a folder that cannot be read counts as empty.
[[nodiscard]] std::vector<std::string> list_files(std::string_view folder);

/// What list_files gives, less what a dot hides, such as ".git/HEAD" and "._hero.png". For a
/// folder that a user named, so it is an error if there is none.
[[nodiscard]] Result<std::vector<std::string>> list_visible_files(std::string_view folder);

/// Without "." and "..", and with forward slashes.
[[nodiscard]] std::string normalized_path(std::string_view path);

/// Whether both lead to one file, which need not exist.
[[nodiscard]] bool is_same_file(std::string_view one, std::string_view other);

/// The running program's own file, or nothing where the system does not tell.
[[nodiscard]] std::string executable_path();

}  // namespace loam
