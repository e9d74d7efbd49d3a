#pragma once

// std::filesystem is of no use here: GCC's knows neither "//server/share" nor long paths, and its
// times are whole seconds.

#include <windows.h>

#include <array>
#include <string_view>
#include <system_error>

namespace loam::detail {

/// An error of Windows, whose message is UTF-8 and where possible that of other systems.
[[nodiscard]] std::error_code windows_error(DWORD code);

/// A whole path in the form that may be longer than 260 characters. It allocates nothing.
class WidePath {
public:
    explicit WidePath(std::string_view path);

    /// Empty if there is an error.
    [[nodiscard]] const wchar_t* c_str() const { return &letters_.at(start_); }
    /// Why no file can have this path, or 0.
    [[nodiscard]] DWORD error() const { return error_; }
    /// As NUL and pipes are.
    [[nodiscard]] bool is_device() const;

private:
    [[nodiscard]] DWORD convert(std::string_view path);

    std::array<wchar_t, 4096> letters_{};
    std::size_t start_ = 0;
    DWORD error_ = 0;
};

/// An open file or folder, or the reason why it is not open.
class FileHandle {
public:
    static constexpr DWORD share_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

    /// The arguments are those of CreateFileW.
    FileHandle(const WidePath& path, DWORD access, DWORD sharing = share_all,
               DWORD disposition = OPEN_EXISTING, DWORD flags = 0);
    FileHandle(const FileHandle&) = delete;
    FileHandle& operator=(const FileHandle&) = delete;
    ~FileHandle();

    [[nodiscard]] HANDLE get() const { return handle_; }
    [[nodiscard]] DWORD error() const { return error_; }
    /// The caller closes it from now on.
    void release() { handle_ = INVALID_HANDLE_VALUE; }

private:
    HANDLE handle_ = INVALID_HANDLE_VALUE;
    DWORD error_ = 0;
};

/// Virus scanners, indexers and backups open new files for a moment. So `attempt`, which returns
/// its error, is repeated for two seconds while that is a sharing violation.
template <class Attempt>
[[nodiscard]] DWORD when_not_held(const Attempt& attempt) {
    DWORD error = attempt();
    for (DWORD pause = 1; error == ERROR_SHARING_VIOLATION && pause <= 1024; pause *= 2) {
        Sleep(pause);
        error = attempt();
    }
    return error;
}

}  // namespace loam::detail
