#include "../native_file.hpp"
#include "native_path.hpp"

#include <loam/core/detail/file_names.hpp>
#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>
#include <loam/core/hash.hpp>

#include <sys/stat.h>

#include <algorithm>
#include <array>
#include <filesystem>

#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

namespace loam {
namespace detail {
namespace {

namespace fs = std::filesystem;

FileKind kind_in(fs::file_status status) {
    if (fs::is_regular_file(status)) return FileKind::file;
    if (fs::is_directory(status)) return FileKind::folder;
    return fs::exists(status) ? FileKind::other : FileKind::none;
}

}  // namespace

FileKind kind_of_file(std::string_view path) {
    std::error_code ignored;
    return kind_in(fs::status(native_path(path), ignored));
}

std::optional<std::uint64_t> size_on_disk(std::string_view path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(native_path(path), error);
    return error ? std::nullopt : std::optional<std::uint64_t>(size);
}

std::string identity_of_file(std::string_view path) {
    std::error_code problem;
    const fs::path whole = fs::absolute(native_path(path), problem);
    const fs::path real = fs::weakly_canonical(whole, problem);
    return problem ? whole : real;
}

std::vector<FolderEntry> entries_of_folder(std::string_view folder) {
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (fs::directory_iterator entry(native_path(folder), error), end; !error && entry != end;
         entry.increment(error)) {
        std::error_code ignored;
        // The listing itself tells of a plain file, which saves asking about each.
        entries.push_back({entry->path().filename(), entry->is_regular_file(ignored)
                                                         ? FileKind::file
                                                         : kind_in(entry->status(ignored))});
    }
    return entries;
}

tl::expected<File, std::error_code> open_to_read(std::string_view path) {
    const fs::path native = native_path(path);
    File file(std::fopen(native.c_str(), "rb"));
    if (!file) return tl::unexpected(last_error());
    return file;
}

std::string unreserved_name(std::string name) {
    return name;
}

}  // namespace detail

std::uint64_t file_stamp(const std::string& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) return 0;
#ifdef __APPLE__
    const timespec written = status.st_mtimespec;
#else
    const timespec written = status.st_mtim;
#endif
    const std::array<std::int64_t, 4> facts{written.tv_sec, written.tv_nsec, status.st_size,
                                            static_cast<std::int64_t>(status.st_ino)};
    return hash_bytes(std::as_bytes(std::span(facts))) | 1;
}

std::string normalized_path(std::string_view path) {
    std::string name(path);
    std::ranges::replace(name, '\\', '/');
    return std::filesystem::path(name).lexically_normal().generic_string();
}

std::string executable_path() {
#if defined(__EMSCRIPTEN__)
    return "/program/game";
#elif defined(__APPLE__)
    char path[4096];
    std::uint32_t size = sizeof path;
    return _NSGetExecutablePath(path, &size) == 0 ? path : "";
#else
    std::error_code ignored;
    std::string path = std::filesystem::read_symlink("/proc/self/exe", ignored);
    // Linux adds this once a build or an update has replaced the file.
    constexpr std::string_view replaced = " (deleted)";
    if (path.ends_with(replaced)) path.resize(path.size() - replaced.size());
    return path;
#endif
}

}  // namespace loam
