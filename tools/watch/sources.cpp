#include "sources.hpp"

#include <loam/core/file.hpp>
#include <loam/core/hash.hpp>

#include <algorithm>
#include <array>
#include <filesystem>

namespace loam::watch {
namespace {

namespace fs = std::filesystem;

bool is_code(const fs::path& file) {
    constexpr std::array extensions{".c",   ".cc",  ".cpp", ".cxx", ".h",   ".hh",
                                    ".hpp", ".hxx", ".inc", ".inl", ".ipp", ".cmake"};
    return file.filename() == "CMakeLists.txt" ||
           std::ranges::count(extensions, file_extension(file.native())) > 0;
}

bool is_passed_over(const fs::directory_entry& entry) {
    const std::string name = entry.path().filename();
    if (name.starts_with('.') || name.starts_with('#') || name.ends_with('~')) return true;
    std::error_code ignored;
    return entry.is_directory(ignored) &&
           (name == "build" || file_exists((entry.path() / "CMakeCache.txt").native()));
}

}  // namespace

std::uint64_t stamp_of_sources(std::span<const std::string> folders) {
    // A sum, since a folder lists its files in no particular order.
    std::uint64_t sum = 0;
    for (const std::string& folder : folders) {
        std::error_code problem;
        for (fs::recursive_directory_iterator next(
                 folder, fs::directory_options::skip_permission_denied, problem);
             !problem && next != fs::recursive_directory_iterator(); next.increment(problem)) {
            if (is_passed_over(*next)) {
                next.disable_recursion_pending();
                continue;
            }
            const std::string& path = next->path().native();
            sum += hash_name(path) ^ (is_code(next->path()) ? file_stamp(path) : 0);
        }
    }
    return sum;
}

}  // namespace loam::watch
