#pragma once

// Paths are UTF-8, with forward slashes.

#include <loam/core/result.hpp>

#include <string>
#include <string_view>

namespace loam::editor {

/// From the root, with links followed, so that one folder has one name.
[[nodiscard]] std::string absolute_path(std::string_view path);
[[nodiscard]] std::string parent_of(std::string_view path);
[[nodiscard]] std::string last_name_of(std::string_view path);

/// A new and empty one among the system's temporary files, for the caller to remove.
[[nodiscard]] Result<std::string> create_temporary_folder();
/// For a file that need not outlast a crash. Unlike `write_text`, it does not wait for the disk.
[[nodiscard]] Result<> write_draft(std::string_view path, std::string_view text);
/// With all that it holds. It is no error if there is none.
[[nodiscard]] Result<> remove_folder(std::string_view path);
/// It makes the folders that lead to `to`. Unlike `write_bytes`, it does not wait for the disk.
[[nodiscard]] Result<> copy_file(std::string_view from, std::string_view to);

/// `text` with each `from` in it replaced, such as a folder in a message.
[[nodiscard]] std::string replace_all(std::string text, std::string_view from, std::string_view to);

}  // namespace loam::editor
