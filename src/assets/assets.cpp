#include <loam/assets/assets.hpp>
#include <loam/core/assert.hpp>
#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>
#include <loam/core/log.hpp>

#include <algorithm>
#include <unordered_map>

namespace loam {

struct Assets::Store {
    struct Shelf {
        AssetLoader<Box> loader;
        std::unordered_map<std::uint64_t, Entry> entries;
    };

    std::string folder;
    std::unordered_map<Type, Shelf> shelves;
    std::unordered_map<std::uint64_t, std::string> paths;

    // A handle is only a hash, so its file is found by hashing the name of every file there is.
    const std::string* find_path(std::uint64_t id) {
        if (!paths.contains(id))
            for (const std::string& path : list_files(folder))
                paths.try_emplace(hash_name(path), path);
        const auto found = paths.find(id);
        return found == paths.end() ? nullptr : &found->second;
    }

    Result<Box> read(const AssetLoader<Box>& loader, std::uint64_t id) {
        const std::string* path = find_path(id);
        if (path == nullptr)
            return fail("no file in {} is the {} with handle {:016x}; check the path given to "
                        "Handle::of, whose case counts",
                        folder, loader.name, id);
        const std::string full_path = format_text("{}/{}", folder, *path);
        return read_bytes(full_path).and_then(
            [&](const Bytes& bytes) { return loader.decode(bytes, full_path); });
    }

    /// Leaves an asset in the entry either way: the file's, or the placeholder with the problem.
    void fill(Entry& entry, Type kind, std::uint64_t id) {
        const AssetLoader<Box>& loader = shelves[kind].loader;
        require(loader.decode != nullptr,
                "asset {:016x} is of a type that has no loader; call Assets::set_loader for the "
                "type, or Assets::add for the handle",
                id);
        Result<Box> asset = read(loader, id);
        entry.asset = asset ? std::move(*asset) : loader.placeholder();
        if (!asset) entry.problem = std::move(asset.error().message);
    }
};

std::string default_assets_folder() {
    const std::string program = executable_path();
    const std::size_t name_start = program.rfind('/') + 1;
    std::string name = program.substr(name_start);
    if (file_extension(name) == ".exe") name.erase(name.rfind('.'));

    const std::string shared = program.substr(0, name_start) + "assets";
    const std::string own = format_text("{}/{}", shared, name);
    return file_exists(own) ? own : shared;
}

Assets::Assets(std::string folder) : store_(std::make_unique<Store>()) {
    store_->folder = std::move(folder);
}

Assets::~Assets() = default;

const std::string& Assets::folder() const {
    return store_->folder;
}

void Assets::set_loader(Type kind, AssetLoader<Box> loader) {
    store_->shelves[kind].loader = std::move(loader);
}

Assets::Entry& Assets::entry_of(Type kind, std::uint64_t id) const {
    return store_->shelves[kind].entries[id];
}

Assets::Entry& Assets::obtain(Type kind, std::uint64_t id) const {
    Entry& entry = entry_of(kind, id);
    if (entry.asset) return entry;
    store_->fill(entry, kind, id);
    if (!entry.problem.empty()) log_error("{}", entry.problem);
    return entry;
}

Result<std::uint64_t> Assets::load(Type kind, std::string_view path) const {
    std::string portable(path);
    std::ranges::replace(portable, '\\', '/');
    const std::uint64_t id = hash_name(portable);
    store_->paths.try_emplace(id, std::move(portable));

    Entry& entry = entry_of(kind, id);
    if (!entry.asset) store_->fill(entry, kind, id);
    if (!entry.problem.empty()) return fail("{}", entry.problem);
    return id;
}

std::string Assets::name_of(std::uint64_t id) const {
    const std::string* path = store_->find_path(id);
    return path != nullptr ? *path : format_text("asset {:016x}", id);
}

}  // namespace loam
