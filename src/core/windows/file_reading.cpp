#include "../native_file.hpp"
#include "wide_path.hpp"

#include <loam/core/detail/utf16.hpp>
#include <loam/core/file.hpp>
#include <loam/core/format.hpp>
#include <loam/core/hash.hpp>

#include <fcntl.h>
#include <io.h>

#include <array>

namespace loam {
namespace detail {
namespace {

/// Of what a link leads to. Asking needs no access that another program could refuse.
std::optional<BY_HANDLE_FILE_INFORMATION> facts_of(const WidePath& path) {
    if (path.is_device()) return std::nullopt;
    const FileHandle file(path, FILE_READ_ATTRIBUTES, FileHandle::share_all, OPEN_EXISTING,
                          FILE_FLAG_BACKUP_SEMANTICS);
    BY_HANDLE_FILE_INFORMATION facts{};
    if (file.error() != 0 || GetFileInformationByHandle(file.get(), &facts) == 0)
        return std::nullopt;
    return facts;
}

FileKind kind_in(DWORD attributes) {
    return (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0 ? FileKind::folder : FileKind::file;
}

std::uint64_t from_halves(DWORD high, DWORD low) {
    return std::uint64_t{high} << 32 | low;
}

}  // namespace

FileKind kind_of_file(std::string_view path) {
    const WidePath wide(path);
    if (wide.is_device()) return FileKind::other;
    const auto facts = facts_of(wide);
    return facts ? kind_in(facts->dwFileAttributes) : FileKind::none;
}

std::optional<std::uint64_t> size_on_disk(std::string_view path) {
    const auto facts = facts_of(WidePath(path));
    if (!facts || kind_in(facts->dwFileAttributes) != FileKind::file) return std::nullopt;
    return from_halves(facts->nFileSizeHigh, facts->nFileSizeLow);
}

std::string identity_of_file(std::string_view path) {
    const WidePath wide(path);
    if (wide.error() != 0) return std::string(path);
    // Some network drives number no file.
    if (const auto facts = facts_of(wide))
        if (const std::uint64_t number = from_halves(facts->nFileIndexHigh, facts->nFileIndexLow))
            return format_text("{}:{}", facts->dwVolumeSerialNumber, number);

    const std::string folder = format_text("{}/..", path);
    std::wstring whole = wide.c_str();
    const bool is_root = whole == WidePath(folder).c_str();
    CharUpperW(whole.data());
    if (is_root || wide.is_device()) return to_utf8(whole);
    return identity_of_file(folder) + to_utf8(whole.substr(whole.rfind(L'\\')));
}

std::vector<FolderEntry> entries_of_folder(std::string_view folder) {
    std::vector<FolderEntry> entries;
    if (folder.empty()) return entries;
    WIN32_FIND_DATAW found{};
    const HANDLE search = FindFirstFileW(WidePath(format_text("{}/*", folder)).c_str(), &found);
    if (search == INVALID_HANDLE_VALUE) return entries;
    do {
        std::string name = to_utf8(found.cFileName);
        if (name == "." || name == "..") continue;
        const FileKind kind = (found.dwFileAttributes & FILE_ATTRIBUTE_REPARSE_POINT) != 0
                                  ? kind_of_file(format_text("{}/{}", folder, name))
                                  : kind_in(found.dwFileAttributes);
        entries.push_back({std::move(name), kind});
    } while (FindNextFileW(search, &found) != 0);
    FindClose(search);
    return entries;
}

// It shares everything, so that an editor can save the file while it is read.
tl::expected<File, std::error_code> open_to_read(std::string_view path) {
    const WidePath wide(path);
    int descriptor = -1;
    const DWORD error = when_not_held([&] {
        FileHandle file(wide, GENERIC_READ);
        if (file.error() == 0)
            descriptor = _open_osfhandle(reinterpret_cast<std::intptr_t>(file.get()), _O_RDONLY);
        if (descriptor >= 0) file.release();
        return file.error();
    });
    if (error != 0)
        return tl::unexpected(kind_of_file(path) == FileKind::folder
                                  ? std::make_error_code(std::errc::is_a_directory)
                                  : windows_error(error));
    if (descriptor < 0) return tl::unexpected(last_error());
    if (File file(_fdopen(descriptor, "rb")); file) return file;
    _close(descriptor);
    return tl::unexpected(std::make_error_code(std::errc::too_many_files_open));
}

}  // namespace detail

// The time has steps of 100 ns. A file that was replaced within one has another number.
std::uint64_t file_stamp(const std::string& path) {
    const auto facts = detail::facts_of(detail::WidePath(path));
    if (!facts) return 0;
    const std::array parts{facts->ftLastWriteTime.dwLowDateTime,
                           facts->ftLastWriteTime.dwHighDateTime,
                           facts->nFileSizeLow,
                           facts->nFileSizeHigh,
                           facts->nFileIndexLow,
                           facts->nFileIndexHigh};
    return hash_bytes(std::as_bytes(std::span(parts))) | 1;
}

}  // namespace loam
