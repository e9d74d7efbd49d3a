#include "asset_store.hpp"

#include <loam/core/assert.hpp>
#include <loam/core/asset_path.hpp>
#include <loam/core/log.hpp>
#include <loam/ecs/prefab.hpp>

#include <algorithm>

namespace loam {
namespace {

Result<Prefab> decode_prefab(std::span<const std::byte> bytes, std::string_view path) {
    return decode_text(bytes, path).and_then([&](const std::string& text) {
        return Prefab::parse(text, path);
    });
}

// One entity, so that the code which spawns it still has something to hold.
Prefab empty_prefab() {
    return Prefab::parse(R"({"entities": [{}]})", "placeholder").value();
}

void report_problem(detail::AssetEntry& entry) {
    if (!entry.problem.empty() && !std::exchange(entry.problem_reported, true))
        log_error("{}", entry.problem);
}

void require_no_tick(const detail::AssetStore& store) {
    require(!store.simulating,
            "a tick cannot see what has been loaded, which differs between machines; "
            "ask in Stage::draw, or watch the resource Preloading");
}

bool is_from_memory(const detail::AssetEntry& entry) {
    return entry.loaded && entry.file.empty() && entry.whole == nullptr && entry.problem.empty();
}

}  // namespace

Assets::Assets(std::string folder)
    : store_(std::make_unique<detail::AssetStore>(*this, std::move(folder))) {
    set_loader<Prefab>({"prefab", decode_prefab, empty_prefab});
}

Assets::~Assets() = default;

const std::string& Assets::folder() const {
    return store_->folder;
}

std::string_view Assets::relative(std::string_view path) const {
    return store_->relative(path);
}

void Assets::set_loader(const TypeKey& type, detail::ErasedLoader loader) {
    const std::scoped_lock lock(store_->mutex);
    store_->loaders[&type] = std::move(loader);
}

bool Assets::has_loader(const TypeKey& type) const {
    const std::scoped_lock lock(store_->mutex);
    return store_->loaders.contains(&type);
}

void Assets::ensure_data_loader(const TypeKey& type, const TypeInfo& described,
                                detail::ErasedLoader (*make)()) const {
    const std::scoped_lock lock(store_->mutex);
    if (store_->loaders.contains(&type)) return;
    store_->loaders[&type] = make();
    store_->data_types[&type] = &described;
}

void Assets::set_parts(detail::ErasedParts parts) {
    const std::scoped_lock lock(store_->mutex);
    const auto same = std::ranges::find_if(store_->parts, [&](const detail::ErasedParts& old) {
        return old.extension == parts.extension && old.whole == parts.whole &&
               old.part == parts.part;
    });
    (same != store_->parts.end() ? *same : store_->parts.emplace_back()) = std::move(parts);
}

Assets::Obtained Assets::obtain(AnyHandle handle) const {
    const std::scoped_lock lock(store_->mutex);
    detail::AssetEntry& entry = store_->loadable_entry(handle);
    store_->use(entry);
    report_problem(entry);
    return {entry.box.asset.get(), entry.revision};
}

Result<std::uint64_t> Assets::find(AnyHandle of_type, std::string_view key) const {
    std::string path(key);
    std::ranges::replace(path, '\\', '/');
    const std::scoped_lock lock(store_->mutex);
    of_type.id = remember_asset_path(path);
    detail::AssetEntry& entry = store_->loadable_entry(of_type);
    store_->use(entry);
    if (entry.problem.empty()) return entry.id;
    entry.problem_reported = true;
    return fail("{}", entry.problem);
}

void Assets::preload(AnyHandle handle, Lifetime lifetime) const {
    const std::scoped_lock lock(store_->mutex);
    store_->preload(store_->loadable_entry(handle), lifetime);
}

LoadProgress Assets::progress() const {
    const std::scoped_lock lock(store_->mutex);
    require_no_tick(*store_);
    return store_->progress;
}

const void* Assets::peek(const TypeKey& type, std::uint64_t id) const {
    const std::scoped_lock lock(store_->mutex);
    require_no_tick(*store_);
    const detail::AssetEntry& entry = store_->entry(type, id);
    return entry.loaded ? entry.box.asset.get() : nullptr;
}

std::string Assets::name_of(std::uint64_t id) const {
    const std::scoped_lock lock(store_->mutex);
    const std::string_view path = store_->path_of(id);
    return !path.empty() ? std::string(path) : format_text("asset {:016x}", id);
}

std::vector<LoadedAsset> Assets::list() const {
    const std::scoped_lock lock(store_->mutex);
    require_no_tick(*store_);
    std::vector<LoadedAsset> rows;
    for (const detail::AssetEntry& entry : store_->entries) {
        if (!entry.loaded || entry.id == 0) continue;
        // Not `name_of`, which searches the folder for a path that it does not know.
        const std::string_view path = KnownPaths::find(entry.id);
        const auto loader = store_->loaders.find(entry.type);
        rows.push_back(
            {.handle = {*entry.type, entry.id},
             .name = !path.empty() ? std::string(path) : format_text("#{:016x}", entry.id),
             .kind = loader != store_->loaders.end() ? loader->second.name : entry.type->name(),
             .from_memory = is_from_memory(entry),
             .lifetime = entry.lifetime.value_or(Lifetime::scene),
             .revision = entry.revision,
             .problem = entry.problem,
             .data = store_->data_in_file(entry)});
    }
    std::ranges::stable_sort(rows, {}, &LoadedAsset::name);
    return rows;
}

void Assets::add(const TypeKey& type, std::uint64_t id, detail::AssetBox asset) {
    const std::scoped_lock lock(store_->mutex);
    detail::AssetEntry& entry = store_->entry(type, id);
    entry.file.clear();
    store_->replace(entry, std::move(asset));
    entry.whole = nullptr;
    entry.lifetime = Lifetime::game;
}

bool Assets::has_from_memory(std::uint64_t id) const {
    const std::scoped_lock lock(store_->mutex);
    return std::ranges::any_of(store_->entries, [&](const detail::AssetEntry& entry) {
        return entry.id == id && is_from_memory(entry);
    });
}

void* Assets::edit(AnyHandle handle) {
    const std::scoped_lock lock(store_->mutex);
    void* const asset = const_cast<void*>(obtain(handle).asset);
    ++store_->entry(*handle.type, handle.id).revision;
    ++store_->changes;
    return asset;
}

std::uint64_t Assets::changes() const {
    return store_->changes;
}

void Assets::update() {
    const std::scoped_lock lock(store_->mutex);
    store_->collect_background_loads();
    store_->unload_unused();
}

void Assets::wait_for_background() {
    // What has arrived may need more.
    for (bool done = false; !done;) {
        // Without the lock, which a loader in the background may need.
        store_->wait_for_background();
        const std::scoped_lock lock(store_->mutex);
        store_->collect_background_loads();
        done = store_->progress.complete();
    }
}

std::vector<std::string> Assets::reload_changed() {
    const std::scoped_lock lock(store_->mutex);
    return store_->reload_changed();
}

void Assets::begin_scene() {
    const std::scoped_lock lock(store_->mutex);
    ++store_->scene;
}

void Assets::tune_data(DataFile file, std::function<void(const TypeInfo&, void*)> change) {
    const std::scoped_lock lock(store_->mutex);
    store_->tunings[file.id] = std::move(change);
    for (detail::AssetEntry& entry : store_->entries) {
        if (entry.id != file.id || !entry.loaded) continue;
        store_->tune(entry);
        ++entry.revision;
        ++store_->changes;
    }
}

void Assets::set_simulating(bool simulating) {
    const std::scoped_lock lock(store_->mutex);
    store_->simulating = simulating;
}

std::map<std::string, std::uint64_t> Assets::simulated_files() const {
    const std::scoped_lock lock(store_->mutex);
    std::map<std::string, std::uint64_t> files;
    for (const detail::AssetEntry& entry : store_->entries) {
        if (!entry.hash_seen_by_tick || entry.file.empty()) continue;
        files.emplace(relative(entry.file), *entry.hash_seen_by_tick);
        for (const auto& [path, hash] : entry.side_files_seen_by_tick)
            files.emplace(relative(path), hash);
    }
    return files;
}

}  // namespace loam
