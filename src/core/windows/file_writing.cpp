// A file is written beside its place and then renamed. Its writer has it open until then, so one
// that nobody has open was left by a kill, and the next write to that folder removes it.

#include "../native_file.hpp"
#include "wide_path.hpp"

#include <loam/core/detail/utf16.hpp>
#include <loam/core/format.hpp>

#include <algorithm>
#include <array>
#include <random>

namespace loam::detail {
namespace {

DWORD error_unless(BOOL succeeded) {
    return succeeded != 0 ? 0 : GetLastError();
}

/// Windows resolves ".." without looking at the disk, so this serves for a file too.
std::string folder_of(std::string_view path) {
    return format_text("{}/..", path);
}

/// Where the file really is, if `path` is a link.
std::string behind_link(std::string_view path) {
    const WidePath wide(path);
    const DWORD attributes = GetFileAttributesW(wide.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES || (attributes & FILE_ATTRIBUTE_REPARSE_POINT) == 0)
        return std::string(path);
    std::array<wchar_t, 4096> real{};
    const DWORD size = GetFinalPathNameByHandleW(FileHandle(wide, FILE_READ_ATTRIBUTES).get(),
                                                 real.data(), real.size(), 0);
    return size > 0 && size < real.size() ? to_utf8(real.data()) : std::string(path);
}

DWORD write_all(const FileHandle& file, std::span<const std::byte> bytes) {
    if (file.error() != 0) return file.error();
    for (DWORD written = 0; !bytes.empty(); bytes = bytes.subspan(written)) {
        const auto size = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 24));
        if (WriteFile(file.get(), bytes.data(), size, &written, nullptr) == 0)
            return GetLastError();
    }
    return 0;
}

/// Windows also says "access denied" of a file that is only open, or about to be deleted.
DWORD held_or(DWORD error, const WidePath& file) {
    if (error != ERROR_ACCESS_DENIED) return error;
    const DWORD attributes = GetFileAttributesW(file.c_str());
    const bool lasts = attributes != INVALID_FILE_ATTRIBUTES &&
                       (attributes & (FILE_ATTRIBUTE_READONLY | FILE_ATTRIBUTE_DIRECTORY)) != 0;
    return lasts ? error : ERROR_SHARING_VIOLATION;
}

bool is_temporary(std::string_view name) {
    constexpr std::string_view prefix = ".loam-";
    constexpr std::size_t end = prefix.size() + 16;
    return name.starts_with(prefix) &&
           name.find_first_not_of("0123456789abcdef", prefix.size()) == end &&
           name.substr(end) == ".tmp";
}

void remove_abandoned(const std::string& folder) {
    for (const FolderEntry& entry : entries_of_folder(folder))
        if (is_temporary(entry.name))
            const FileHandle only_if_unused(WidePath(folder + '/' + entry.name), DELETE,
                                            /*sharing=*/0, OPEN_EXISTING,
                                            FILE_FLAG_DELETE_ON_CLOSE);
}

std::string temporary_name() {
    std::random_device random;
    return format_text(".loam-{:08x}{:08x}.tmp", random(), random());
}

/// A new file, which goes with its scope unless it has been renamed.
class Temporary {
public:
    explicit Temporary(const std::string& folder)
        : path_(folder + '/' + temporary_name()),
          file_(path_, GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_DELETE, CREATE_NEW) {}
    Temporary(const Temporary&) = delete;
    Temporary& operator=(const Temporary&) = delete;
    ~Temporary() { DeleteFileW(path_.c_str()); }

    [[nodiscard]] DWORD write(std::span<const std::byte> bytes) const {
        const DWORD error = write_all(file_, bytes);
        return error != 0 ? error : error_unless(FlushFileBuffers(file_.get()));
    }

    [[nodiscard]] DWORD rename(const WidePath& target) const {
        return when_not_held([&] {
            return held_or(
                error_unless(MoveFileExW(path_.c_str(), target.c_str(),
                                         MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)),
                target);
        });
    }

private:
    WidePath path_;
    FileHandle file_;
};

}  // namespace

std::error_code replace_file(std::string_view path, std::span<const std::byte> bytes) {
    const FileKind old = kind_of_file(path);
    if (old == FileKind::folder) return std::make_error_code(std::errc::is_a_directory);
    if (old == FileKind::other)
        return windows_error(write_all(FileHandle(WidePath(path), GENERIC_WRITE), bytes));

    const std::string real = behind_link(path);
    const WidePath target(real);
    if (target.error() != 0) return windows_error(target.error());
    remove_abandoned(folder_of(real));
    const Temporary temporary(folder_of(real));
    const DWORD error = temporary.write(bytes);
    return windows_error(error != 0 ? error : temporary.rename(target));
}

std::error_code try_creating_beside(std::string_view path) {
    const WidePath wide(path);
    if (wide.error() != 0) return windows_error(wide.error());
    // Unlike other systems, Windows replaces no file that is read-only.
    const DWORD attributes = GetFileAttributesW(wide.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        if (GetLastError() == ERROR_INVALID_NAME) return windows_error(ERROR_INVALID_NAME);
    } else if ((attributes & FILE_ATTRIBUTE_READONLY) != 0) {
        return windows_error(ERROR_ACCESS_DENIED);
    }
    return windows_error(Temporary(folder_of(path)).write({}));
}

std::error_code remove_from_disk(std::string_view path) {
    const WidePath wide(path);
    const auto remove = kind_of_file(path) == FileKind::folder ? RemoveDirectoryW : DeleteFileW;
    const DWORD error =
        when_not_held([&] { return held_or(error_unless(remove(wide.c_str())), wide); });
    const bool is_gone = error == ERROR_FILE_NOT_FOUND || error == ERROR_PATH_NOT_FOUND;
    return windows_error(is_gone ? 0 : error);
}

std::error_code create_folders(std::string_view path) {
    const WidePath wide(path);
    if (wide.error() != 0) return windows_error(wide.error());
    const FileKind kind = kind_of_file(path);
    if (kind == FileKind::folder) return {};
    if (kind != FileKind::none) return std::make_error_code(std::errc::not_a_directory);

    if (const std::string above = folder_of(path);
        std::wstring_view(wide.c_str()) != WidePath(above).c_str())
        if (const std::error_code error = create_folders(above)) return error;
    const DWORD error = error_unless(CreateDirectoryW(wide.c_str(), nullptr));
    return windows_error(error == ERROR_ALREADY_EXISTS ? 0 : error);
}

}  // namespace loam::detail
