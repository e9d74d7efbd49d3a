#include <loam/core/handle.hpp>

#include <mutex>
#include <unordered_map>

namespace loam {
namespace {

struct PathsById {
    std::mutex mutex;
    std::unordered_map<std::uint64_t, std::string_view> paths;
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

std::string_view KnownPaths::find(std::uint64_t id) {
    const std::scoped_lock lock(known().mutex);
    const auto found = known().paths.find(id);
    return found != known().paths.end() ? found->second : std::string_view{};
}

}  // namespace loam
