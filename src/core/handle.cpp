#include <loam/core/asset_path.hpp>

#include <deque>
#include <mutex>
#include <string>
#include <unordered_map>

namespace loam {
namespace {

struct PathsById {
    std::mutex mutex;
    std::unordered_map<std::uint64_t, std::string_view> paths;
    std::deque<std::string> copies;  // Of the paths that were no literals.
};

PathsById& known() {
    static PathsById instance;
    return instance;
}

}  // namespace

KnownPaths::KnownPaths(std::initializer_list<std::string_view> paths) {
    const std::scoped_lock lock(known().mutex);
    for (const std::string_view path : paths) known().paths.emplace(hash_name(path), path);
}

std::uint64_t remember_asset_path(std::string_view path) {
    const std::uint64_t id = hash_name(path);
    const std::scoped_lock lock(known().mutex);
    if (!known().paths.contains(id)) known().paths.emplace(id, known().copies.emplace_back(path));
    return id;
}

std::string_view KnownPaths::find(std::uint64_t id) {
    const std::scoped_lock lock(known().mutex);
    const auto found = known().paths.find(id);
    return found != known().paths.end() ? found->second : std::string_view{};
}

}  // namespace loam
