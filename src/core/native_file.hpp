#pragma once

// The C library's files, by paths in any script.

#include <cerrno>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <span>
#include <system_error>

namespace loam::detail {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

[[nodiscard]] inline File open_file(const std::filesystem::path& path, const char* mode) {
#ifdef _WIN32
    return File(_wfopen(path.c_str(), std::filesystem::path(mode).c_str()));
#else
    return File(std::fopen(path.c_str(), mode));
#endif
}

[[nodiscard]] inline std::error_code last_error() {
    return {errno, std::generic_category()};
}

// file_writing.cpp has these.

/// After a crash or a power cut, the file has all its old contents or all the new.
[[nodiscard]] std::error_code replace_file(const std::filesystem::path& path,
                                           std::span<const std::byte> bytes);
/// Whether a file can be made in the folder of `path`.
[[nodiscard]] std::error_code try_creating_beside(const std::filesystem::path& path);
/// Makes it last through a power cut that `path` has come or gone.
[[nodiscard]] std::error_code sync_folder_of(const std::filesystem::path& path);

}  // namespace loam::detail
