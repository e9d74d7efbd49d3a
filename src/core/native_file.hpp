#pragma once

// What files need of the operating system. posix/ and windows/ each define all of it, and also
// file_stamp, normalized_path, executable_path and unreserved_name. Paths are UTF-8.

#include <tl/expected.hpp>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

namespace loam::detail {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

/// The C library's.
[[nodiscard]] inline std::error_code last_error() {
    return {errno, std::generic_category()};
}

/// A link counts as what it leads to. `other` is a pipe or a device.
enum class FileKind { none, file, folder, other };

struct FolderEntry {
    std::string name;
    FileKind kind = FileKind::none;
};

[[nodiscard]] FileKind kind_of_file(std::string_view path);
/// Nothing unless it is a plain file.
[[nodiscard]] std::optional<std::uint64_t> size_on_disk(std::string_view path);
/// The same for all paths that lead to one file, which need not exist.
[[nodiscard]] std::string identity_of_file(std::string_view path);
/// In any order, and none if the folder cannot be read.
[[nodiscard]] std::vector<FolderEntry> entries_of_folder(std::string_view folder);
[[nodiscard]] tl::expected<File, std::error_code> open_to_read(std::string_view path);

/// After a crash or a power cut, the file has all its old contents or all the new.
[[nodiscard]] std::error_code replace_file(std::string_view path, std::span<const std::byte> bytes);
/// Whether a file can be made in the folder of `path`.
[[nodiscard]] std::error_code try_creating_beside(std::string_view path);
/// Of a file or an empty folder. It is no error if there is none.
[[nodiscard]] std::error_code remove_from_disk(std::string_view path);
[[nodiscard]] std::error_code create_folders(std::string_view path);

}  // namespace loam::detail
