// Finding and loading assets. asset_upkeep.cpp has what happens to them later.

#include "asset_store.hpp"

#include <loam/core/assert.hpp>
#include <loam/core/folder.hpp>
#include <loam/core/text.hpp>

#include <algorithm>

namespace loam::detail {

AssetEntry& AssetStore::entry(const TypeKey& type, std::uint64_t id) {
    AssetEntry*& found = by_id_[{id, &type}];
    if (found == nullptr) found = &entries.emplace_back(AssetEntry{&type, id});
    return *found;
}

const ErasedLoader& AssetStore::loader_of(const AssetEntry& entry) const {
    const auto found = loaders.find(entry.type);
    if (found == loaders.end())
        panic("there is no loader for {}; call Assets::set_loader for the type, or Assets::data if "
              "it is a struct in JSON",
              entry.type->name());
    return found->second;
}

void AssetStore::use(AssetEntry& entry) {
    if (!entry.loaded) load(entry);
    for (AssetEntry* used = &entry; used != nullptr; used = used->whole) {
        used->lifetime = used->lifetime.value_or(*entry.lifetime);
        used->scene = scene;
        if (simulating && !used->hash_seen_by_tick) used->hash_seen_by_tick = used->hash;
    }
}

void AssetStore::load(AssetEntry& entry) {
    entry.lifetime = entry.lifetime.value_or(Lifetime::game);
    const ErasedLoader& loader = loader_of(entry);
    if (const Result<> located = locate(entry); !located)
        return accept(entry, {fail(located.error())});
    if (entry.whole == nullptr) return accept(entry, load_file(loader, entry.file));
    accept(entry, {entry.parts->make(entry.whole->box.asset.get(), entry.key)});
}

void AssetStore::accept(AssetEntry& entry, LoadedFile file) {
    entry.stamp = entry.next_stamp = file.stamp;
    entry.hash = file.hash;
    replace(entry, file.asset ? std::move(*file.asset) : loader_of(entry).placeholder());
    if (!file.asset) entry.problem = std::move(file.asset.error().message);
}

void AssetStore::replace(AssetEntry& entry, AssetBox asset) {
    if (entry.box.asset == nullptr) {
        entry.box = std::move(asset);
    } else {
        asset.move_assign(entry.box.asset.get(), asset.asset.get());
        ++changes;
    }
    entry.loaded = true;
    entry.problem.clear();
    entry.problem_told = false;
    ++entry.revision;
}

Result<> AssetStore::locate(AssetEntry& entry) {
    entry.whole = nullptr;
    const std::string path(path_of(entry.id));
    // Kept even if there is no such file, so that hot reload sees it appear.
    entry.file = path.empty() ? "" : format_text("{}/{}", folder, path);
    if (!path.empty() && !file_extension(path).empty() && file_exists(entry.file)) return {};

    const std::vector<std::string> files = list_files(folder);
    if (std::ranges::binary_search(files, path)) return {};
    for (const ErasedParts& rule : parts) {
        if (rule.part != entry.type) continue;
        const Result<bool> found = find_in_wholes(entry, rule, files);
        if (!found) return fail(found.error());
        if (*found) return {};
    }

    const std::string_view name = loader_of(entry).name;
    if (path.empty())
        return fail("no file in {} is the {} with handle {:016x}; check the path given to "
                    "Handle::of, whose case counts",
                    folder, name, entry.id);
    const std::vector<std::string_view> known(files.begin(), files.end());
    const std::string_view meant = closest(path, known);
    return fail("{}: there is no such {}{}", entry.file, name,
                meant.empty() ? "" : format_text("; did you mean '{}'?", meant));
}

Result<bool> AssetStore::find_in_wholes(AssetEntry& entry, const ErasedParts& rule,
                                        std::span<const std::string> files) {
    // Without the path, every such file has to be opened. Some may hold other things, as JSON does.
    const std::string path(path_of(entry.id));
    Result<bool> outcome = false;
    for (const std::string& file : files) {
        if (file_extension(file) != rule.extension) continue;
        const std::string prefix = file.substr(0, file.size() - rule.extension.size()) + '/';
        if (!path.empty() && !path.starts_with(prefix)) continue;

        AssetEntry& whole = this->entry(*rule.whole, hash_name(file));
        whole.lifetime = whole.lifetime.value_or(*entry.lifetime);
        if (!whole.loaded) load(whole);
        const std::vector<std::string> keys =
            whole.problem.empty() ? rule.keys(whole.box.asset.get()) : std::vector<std::string>{};
        const auto key = std::ranges::find(
            keys, entry.id, [&](const std::string& each) { return hash_name(prefix + each); });
        if (key == keys.end() && path.empty()) continue;

        // Tied to the whole even if that lacks the part for now, so that a reload can bring it.
        entry.file.clear();
        entry.whole = &whole;
        entry.parts = &rule;
        entry.key = key != keys.end() ? *key : path.substr(prefix.size());
        note_path(prefix + entry.key);
        if (key != keys.end()) return true;
        const std::vector<std::string_view> known(keys.begin(), keys.end());
        outcome = !whole.problem.empty()
                      ? fail("{}", whole.problem)
                      : fail("{}: it has no {} '{}'{}", whole.file, loader_of(entry).name,
                             entry.key, suggest(entry.key, known));
    }
    return outcome;
}

// A handle is only a hash, so an unknown one is found by hashing the name of every file there is.
std::string_view AssetStore::path_of(std::uint64_t id) {
    if (const std::string_view known = KnownPaths::find(id); !known.empty()) return known;
    if (!paths_.contains(id))
        for (std::string& path : list_files(folder)) note_path(std::move(path));
    const auto found = paths_.find(id);
    return found != paths_.end() ? found->second : std::string_view{};
}

void AssetStore::note_path(std::string path) {
    const std::uint64_t id = hash_name(path);
    paths_.try_emplace(id, std::move(path));
}

std::string_view AssetStore::relative(std::string_view path) const {
    const bool inside = path.starts_with(folder) && path.substr(folder.size()).starts_with('/');
    return inside ? path.substr(folder.size() + 1) : path;
}

}  // namespace loam::detail
