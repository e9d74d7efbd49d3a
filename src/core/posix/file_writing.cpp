// A file is written beside its place and then renamed. On Linux it has no name until it is whole,
// so a kill leaves nothing. What a kill does leave, the next write to that folder removes.

#include "../native_file.hpp"
#include "native_path.hpp"

#include <loam/core/format.hpp>

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <chrono>
#include <filesystem>
#include <random>
#include <string_view>

// A page's files are its own, and in memory.
#ifndef __EMSCRIPTEN__
#define LOAM_POSIX_FILES
#endif

namespace loam::detail {
namespace {

namespace fs = std::filesystem;

fs::path folder_of(const fs::path& path) {
    return path.has_parent_path() ? path.parent_path() : ".";
}

File open_file(const fs::path& path, const char* mode) {
    return File(std::fopen(path.c_str(), mode));
}

bool sync_file(std::FILE* file) {
    return fsync(fileno(file)) == 0 || errno == EINVAL;  // Pipes and some file systems cannot.
}

/// Makes it last through a power cut that `path` has come or gone.
std::error_code sync_folder_of([[maybe_unused]] const fs::path& path) {
#ifdef LOAM_POSIX_FILES
    // A folder may allow writing and not reading.
    if (const File folder = open_file(folder_of(path), "rb"); folder && !sync_file(folder.get()))
        return last_error();
#endif
    return {};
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

std::error_code replace_file(std::string_view path, std::span<const std::byte> bytes) {
    const fs::path native = native_path(path);
    std::error_code ignored;
    const fs::file_status old = fs::status(native, ignored);
    // Renaming would put a plain file where the pipe or device was.
    if (fs::exists(old) && !fs::is_regular_file(old))
        return write_all(open_file(native, "wb"), bytes);

    std::error_code error;
    const fs::path target = fs::exists(old) ? fs::canonical(native, error) : native;
    if (error) return error;
    remove_abandoned(folder_of(target));
    Temporary temporary(folder_of(target));
    error = temporary.write(bytes);
    if (!error) error = temporary.rename(target);
    return error ? error : sync_folder_of(target);
}

std::error_code try_creating_beside(std::string_view path) {
    return Temporary(folder_of(native_path(path))).write({});
}

std::error_code remove_from_disk(std::string_view path) {
    std::error_code error;
    const fs::path native = native_path(path);
    return fs::remove(native, error) ? sync_folder_of(native) : error;
}

std::error_code create_folders(std::string_view path) {
    std::error_code error;
    const fs::path native = native_path(path);
    std::vector<fs::path> missing;
    for (fs::path folder = native; folder.has_relative_path() && !fs::exists(folder, error);
         folder = folder.parent_path())
        missing.push_back(folder);
    fs::create_directories(native, error);
    for (const fs::path& folder : missing)
        if (!error) error = sync_folder_of(folder);
    return error;
}

}  // namespace loam::detail
