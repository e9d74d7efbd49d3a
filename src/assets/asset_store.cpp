// Loading assets. asset_lifecycle.cpp has what happens to them later.

#include "asset_store.hpp"

#include <loam/core/assert.hpp>

namespace loam::detail {

AssetEntry& AssetStore::entry(const TypeKey& type, std::uint64_t id) {
    AssetEntry*& found = by_id_[{id, &type}];
    if (found == nullptr) found = &entries.emplace_back(AssetEntry{&type, id});
    return *found;
}

AssetEntry& AssetStore::loadable_entry(AnyHandle handle) {
    if (handle.add_loader != nullptr && !loaders.contains(handle.type)) handle.add_loader(owner_);
    return entry(*handle.type, handle.id);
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
        used->wanted = true;
        if (!simulating || used->hash_seen_by_tick) continue;
        used->hash_seen_by_tick = used->hash;
        used->side_files_seen_by_tick = used->side_files;
    }
}

void AssetStore::load(AssetEntry& entry) {
    entry.lifetime = entry.lifetime.value_or(Lifetime::game);
    const ErasedLoader& loader = loader_of(entry);
    if (const Result<> located = locate(entry); !located)
        return accept(entry, {fail(located.error())});
    if (entry.whole == nullptr) return accept(entry, load_file(loader, entry.file));
    accept(entry, {entry.siblings->rule.make(entry.whole->box.asset.get(), entry.key)});
}

void AssetStore::accept(AssetEntry& entry, LoadedFile file) {
    entry.stamp = entry.next_stamp = file.stamp;
    entry.hash = file.hash;
    entry.side_files = std::move(file.side_files);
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
    entry.problem_reported = false;
    ++entry.revision;
    entry.untuned = {};
    tune(entry);
}

AnyRef AssetStore::data_in_file(const AssetEntry& entry) const {
    const auto type = data_types.find(entry.type);
    if (type == data_types.end() || entry.file.empty()) return {};
    return entry.untuned.type() != nullptr ? entry.untuned.ref()
                                           : AnyRef{type->second, entry.box.asset.get()};
}

void AssetStore::tune(AssetEntry& entry) {
    const auto tuning = tunings.find(entry.id);
    const AnyRef original = data_in_file(entry);
    if (tuning == tunings.end() || original.type == nullptr) return;
    if (entry.untuned.type() == nullptr) entry.untuned = Any(original);
    original.type->assign(entry.box.asset.get(), entry.untuned.value());
    if (tuning->second) tuning->second(*original.type, entry.box.asset.get());
}

}  // namespace loam::detail
