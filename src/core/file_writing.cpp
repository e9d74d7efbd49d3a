// A file is written beside its place and then renamed. On Linux it has no name until it is whole,
// so a kill leaves nothing. What a kill does leave, the next write to that folder removes.

#include "native_file.hpp"

#include <loam/core/format.hpp>

#include <chrono>
#include <random>
#include <string_view>

#ifdef _WIN32
#include <io.h>
#else
#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>
#endif

// Windows can neither sync a folder nor rename an open file, and a page's files are its own.
#if !defined(_WIN32) && !defined(__EMSCRIPTEN__)
#define LOAM_POSIX_FILES
#endif

namespace loam::detail {
namespace {

namespace fs = std::filesystem;

fs::path folder_of(const fs::path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

bool sync_file(std::FILE* file) {
#ifdef _WIN32
    return _commit(_fileno(file)) == 0;
#else
    return fsync(fileno(file)) == 0 || errno == EINVAL;  // Pipes and some file systems cannot.
#endif
}

std::error_code write_all(const File& file, std::span<const std::byte> bytes) {
    const bool written =
        file &&
        (bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), file.get()) == bytes.size()) &&
        std::fflush(file.get()) == 0 && sync_file(file.get());
    return written ? std::error_code{} : last_error();
}

/// The lock lasts until the file is closed, or its process dies.
bool try_lock([[maybe_unused]] const File& file) {
#ifdef LOAM_POSIX_FILES
    return file && flock(fileno(file.get()), LOCK_EX | LOCK_NB) == 0;
#else
    return false;
#endif
}

/// A temporary is called ".loam-", then hexadecimal digits, then ".tmp" and perhaps more. One with
/// 16 digits is locked from its first byte on. Of any other, only the age tells.
bool is_abandoned(const fs::directory_entry& entry) {
    constexpr std::u8string_view prefix = u8".loam-";
    const std::u8string name = entry.path().filename().u8string();
    if (!name.starts_with(prefix)) return false;
    const std::size_t end = name.find_first_not_of(u8"0123456789abcdef", prefix.size());
    std::error_code error;
    if (end == std::u8string::npos || !name.substr(end).starts_with(u8".tmp") ||
        !entry.is_regular_file(error))
        return false;

    const auto written = entry.last_write_time(error);
    if (!error && written < fs::file_time_type::clock::now() - std::chrono::hours(1)) return true;
    return end == prefix.size() + 16 && entry.file_size(error) > 0 &&
           try_lock(open_file(entry.path(), "rb"));
}

void remove_abandoned(const fs::path& folder) {
    std::error_code error;
    for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
         entry.increment(error))
        if (std::error_code ignored; is_abandoned(*entry)) fs::remove(entry->path(), ignored);
}

/// A new file, which goes with its scope unless it has been renamed.
class Temporary {
public:
    explicit Temporary(const fs::path& folder) {
        std::random_device random;
        path_ = folder / format_text(".loam-{:08x}{:08x}.tmp", random(), random());
    }
    Temporary(const Temporary&) = delete;
    Temporary& operator=(const Temporary&) = delete;
    ~Temporary() {
        file_.reset();
        std::error_code ignored;
        fs::remove(path_, ignored);
    }

    std::error_code write(std::span<const std::byte> bytes) {
#if defined(LOAM_POSIX_FILES) && defined(O_TMPFILE)
        // Not every file system has nameless files, nor every system the /proc that names them.
        if (const int nameless =
                ::open(path_.parent_path().c_str(), O_TMPFILE | O_WRONLY | O_CLOEXEC, 0666);
            nameless >= 0) {
            file_.reset(fdopen(nameless, "wb"));
            try_lock(file_);
            if (const std::error_code error = write_all(file_, bytes)) return error;
            if (linkat(AT_FDCWD, format_text("/proc/self/fd/{}", nameless).c_str(), AT_FDCWD,
                       path_.c_str(), AT_SYMLINK_FOLLOW) == 0)
                return {};
        }
#endif
        file_ = open_file(path_, "wbx");
        try_lock(file_);
        return write_all(file_, bytes);
    }

    std::error_code rename(const fs::path& target) {
#ifndef LOAM_POSIX_FILES
        file_.reset();
#endif
        std::error_code error;
        if (const fs::file_status old = fs::status(target, error); fs::exists(old))
            fs::permissions(path_, old.permissions(), error);
        fs::rename(path_, target, error);
        return error;
    }

private:
    fs::path path_;
    File file_;
};

}  // namespace

std::error_code replace_file(const fs::path& path, std::span<const std::byte> bytes) {
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    // Renaming would put a plain file where the pipe or device was.
    if (fs::exists(old) && !fs::is_regular_file(old))
        return write_all(open_file(path, "wb"), bytes);

    std::error_code error;
    const fs::path target = fs::exists(old) ? fs::canonical(path, error) : path;
    if (error) return error;
    remove_abandoned(folder_of(target));
    Temporary temporary(folder_of(target));
    error = temporary.write(bytes);
    if (!error) error = temporary.rename(target);
    return error ? error : sync_folder_of(target);
}

std::error_code try_creating_beside(const fs::path& path) {
    return Temporary(folder_of(path)).write({});
}

std::error_code sync_folder_of([[maybe_unused]] const fs::path& path) {
#ifdef LOAM_POSIX_FILES
    // A folder may allow writing and not reading.
    if (const File folder = open_file(folder_of(path), "rb"); folder && !sync_file(folder.get()))
        return last_error();
#endif
    return {};
}

}  // namespace loam::detail
