#include "native_file.hpp"
#include "pack_reader.hpp"

#include <loam/core/file.hpp>
#include <loam/core/hash.hpp>
#include <loam/core/text.hpp>

#include <algorithm>
#include <array>
#include <cstdio>
#include <filesystem>
#include <vector>

#ifndef _WIN32
#include <sys/stat.h>
#endif

namespace loam {
namespace {

namespace fs = std::filesystem;

using detail::File;
using detail::last_error;
using detail::open_file;

// A backslash separates folders, unless a file really has one in its name.
fs::path native_path(std::string_view path) {
    std::u8string name(path.begin(), path.end());
    std::error_code ignored;
    if (name.find(u8'\\') != std::u8string::npos && !fs::exists(name, ignored))
        std::ranges::replace(name, u8'\\', u8'/');
    return name;
}

}  // namespace

std::optional<std::uint64_t> detail::size_on_disk(std::string_view path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(native_path(path), error);
    return error ? std::nullopt : std::optional<std::uint64_t>(size);
}

Result<Bytes> detail::read_range(std::string_view path, std::uint64_t offset, std::size_t size) {
    const File file = open_file(native_path(path), "rb");
    if (!file) return fail("{}: cannot read: {}", path, last_error().message());
    if (offset + size > size_on_disk(path).value_or(0))
        return fail("{}: the file is cut short", path);
    if (const Result<> room = check_memory(path, size); !room) return fail(room.error());
    Bytes bytes(size);
    if (size > 0 && (std::fseek(file.get(), static_cast<long>(offset), SEEK_SET) != 0 ||
                     std::fread(bytes.data(), 1, size, file.get()) != size))
        return fail("{}: cannot read: {}", path, last_error().message());
    return bytes;
}

Result<Bytes> read_bytes(std::string_view path, std::size_t limit) {
    if (const auto packed = detail::PackPath::of(path); packed && !packed->inside.empty())
        return packed->read(limit);

    const auto too_large = [&] {
        return fail("{}: the file is larger than the limit of {} bytes", path, limit);
    };
    const fs::path native = native_path(path);
    const File file = open_file(native, "rb");
    if (!file) return fail("{}: cannot read: {}", path, last_error().message());

    std::error_code has_no_size;  // As a pipe has none.
    const std::uintmax_t size = fs::file_size(native, has_no_size);
    if (!has_no_size && size > limit) return too_large();

    // One byte more than expected, so that the first read already meets the end.
    std::size_t wanted = has_no_size ? 4096 : static_cast<std::size_t>(size) + 1;
    Bytes bytes;
    std::size_t filled = 0;
    while (filled == bytes.size()) {
        if (const Result<> room = check_memory(path, wanted); !room) return fail(room.error());
        bytes.resize(wanted);
        filled += std::fread(bytes.data() + filled, 1, bytes.size() - filled, file.get());
        if (filled > limit) return too_large();
        wanted = filled + std::min(filled, limit - filled) + 1;
    }
    if (std::ferror(file.get()) != 0)
        return fail("{}: cannot read: {}", path, last_error().message());
    bytes.resize(filled);
    return bytes;
}

Result<std::string> read_text(std::string_view path) {
    return read_bytes(path, limits::text_file_bytes).and_then([&](const Bytes& bytes) {
        return decode_text(bytes, path);
    });
}

Result<> write_bytes(std::string_view path, std::span<const std::byte> bytes) {
    if (const std::error_code error = detail::replace_file(native_path(path), bytes))
        return fail("{}: cannot write: {}", path, error.message());
    return {};
}

Result<> write_text(std::string_view path, std::string_view text) {
    return write_bytes(path, std::as_bytes(std::span(text)));
}

Result<> remove_file(std::string_view path) {
    std::error_code error;
    const fs::path native = native_path(path);
    if (fs::remove(native, error)) error = detail::sync_folder_of(native);
    if (error) return fail("{}: cannot remove: {}", path, error.message());
    return {};
}

Result<> create_folder(std::string_view path) {
    std::error_code error;
    const fs::path native = native_path(path);
    std::vector<fs::path> missing;
    for (fs::path folder = native; folder.has_relative_path() && !fs::exists(folder, error);
         folder = folder.parent_path())
        missing.push_back(folder);
    fs::create_directories(native, error);
    for (const fs::path& folder : missing)
        if (!error) error = detail::sync_folder_of(folder);
    if (error) return fail("{}: cannot create the folder: {}", path, error.message());
    return {};
}

bool is_folder(std::string_view path) {
    if (const auto packed = detail::PackPath::of(path))
        return packed->inside.empty() || !packed->files().empty();
    std::error_code ignored;
    return fs::is_directory(native_path(path), ignored);
}

Result<> check_writable(std::string_view path) {
    const fs::path native = native_path(path);
    std::error_code ignored;
    const fs::file_status old = fs::status(native, ignored);
    if (fs::is_directory(old)) return fail("{}: cannot write: it is a folder", path);
    if (fs::exists(old) && !fs::is_regular_file(old)) return {};

    if (const std::error_code error = detail::try_creating_beside(native))
        return fail("{}: cannot write: {}", path, error.message());
    return {};
}

bool file_exists(std::string_view path) {
    if (const auto packed = detail::PackPath::of(path)) return packed->is_file() || is_folder(path);
    std::error_code ignored;
    return fs::exists(native_path(path), ignored);
}

std::uint64_t file_stamp(const std::string& path) {
#if defined(__linux__) || defined(__EMSCRIPTEN__)
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) return 0;
    const std::array<std::int64_t, 4> facts{status.st_mtim.tv_sec, status.st_mtim.tv_nsec,
                                            status.st_size,
                                            static_cast<std::int64_t>(status.st_ino)};
#else
    std::error_code error;
    const fs::directory_entry file(native_path(path), error);
    const std::array<std::int64_t, 2> facts{file.last_write_time(error).time_since_epoch().count(),
                                            static_cast<std::int64_t>(file.file_size(error))};
    if (error) return 0;
#endif
    return hash_bytes(std::as_bytes(std::span(facts))) | 1;
}

std::string file_extension(std::string_view path) {
    const std::string_view name = path.substr(path.find_last_of("/\\") + 1);
    const std::size_t dot = name.rfind('.');
    return dot == std::string_view::npos || dot == 0 ? std::string{} : to_lower(name.substr(dot));
}

}  // namespace loam
