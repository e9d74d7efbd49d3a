// Preloading, unloading and hot reload.

#include "asset_store.hpp"

#include <loam/core/log.hpp>

#include <algorithm>

namespace loam::detail {

void AssetStore::preload(AssetEntry& entry, Lifetime lifetime) {
    // This also ends a circle of assets that need each other.
    if (std::exchange(entry.preloading_scene, scene) == scene && entry.lifetime >= lifetime) return;
    entry.lifetime = std::max(entry.lifetime.value_or(lifetime), lifetime);

    if (!entry.loaded && !entry.queued) {
        // A part is quickly made, and so is the message for a missing file.
        if (locate(entry) && entry.whole == nullptr)
            queue(entry);
        else
            load(entry);
    }
    for (AssetEntry* kept = &entry; kept != nullptr; kept = kept->whole) {
        kept->scene = scene;
        kept->wanted = true;
    }
    if (entry.loaded) preload_needs(entry);
}

void AssetStore::queue(AssetEntry& entry) {
    if (progress.complete()) progress = {};
    ++progress.total;
    entry.queued = true;
    background_.add({entry.type, entry.id, loader_of(entry), entry.file});
}

void AssetStore::preload_needs(const AssetEntry& entry) {
    // An asset from memory may have no loader.
    const auto loader = loaders.find(entry.type);
    if (loader == loaders.end() || !loader->second.needs) return;
    for (const AnyHandle need : loader->second.needs(entry.box))
        if (need.id != 0) preload(loadable_entry(need), *entry.lifetime);
}

void AssetStore::collect_background_loads() {
    background_.run_time_slice();
    while (std::optional<BackgroundLoader::Job> job = background_.take_finished()) {
        AssetEntry& waiting = entry(*job->type, job->id);
        waiting.queued = false;
        // Somebody may have needed it sooner.
        if (!waiting.loaded) accept(waiting, std::move(job->result));
        // Before it counts as done, so that what it needs belongs to the same progress.
        preload_needs(waiting);
        ++progress.done;
    }
}

void AssetStore::unload_unused() {
    if (std::exchange(swept_scene_, scene) == scene) return;
    for (AssetEntry& part : entries)
        if (part.whole != nullptr && part.lifetime == Lifetime::game)
            part.whole->lifetime = Lifetime::game;
    for (AssetEntry& unused : entries) {
        if (!unused.loaded || unused.lifetime != Lifetime::scene || unused.scene == scene) continue;
        replace(unused, loader_of(unused).placeholder());
        unused.loaded = false;
    }
}

std::vector<std::string> AssetStore::reload_changed() {
    std::vector<std::string> simulated;
    // NOLINTNEXTLINE(modernize-loop-convert): a loader may add entries.
    for (std::size_t index = 0; index < entries.size(); ++index) {
        AssetEntry& watched = entries[index];
        if (!watched.loaded || watched.file.empty()) continue;
        // A file that is still being written differs from one look to the next.
        const std::uint64_t stamp = with_stamps_of(watched.side_files, file_stamp(watched.file));
        if (std::exchange(watched.next_stamp, stamp) != stamp || stamp == watched.stamp) continue;

        LoadedFile file = load_file(loader_of(watched), watched.file);
        watched.stamp = file.asset ? file.stamp : stamp;
        if (!file.asset) {
            if (watched.wanted)
                log_warning("{} (the {} stays as it was)", file.asset.error().message,
                            loader_of(watched).name);
        } else if (file.hash != watched.hash || file.side_files != watched.side_files ||
                   !watched.problem.empty()) {
            accept(watched, std::move(file));
            remake_parts(watched);
            if (watched.wanted) log_info("reloaded {}", watched.file);
            if (watched.hash_seen_by_tick) simulated.emplace_back(relative(watched.file));
        }
    }
    return simulated;
}

void AssetStore::remake_parts(const AssetEntry& whole) {
    // NOLINTNEXTLINE(modernize-loop-convert): making a part may add entries.
    for (std::size_t index = 0; index < entries.size(); ++index) {
        AssetEntry& part = entries[index];
        if (part.whole != &whole || !part.loaded) continue;
        if (part.siblings->keys().contains(part.id)) {
            replace(part, part.siblings->rule.make(whole.box.asset.get(), part.key));
        } else if (part.problem.empty()) {
            log_warning("{} no longer has '{}' (the {} stays as it was)", whole.file, part.key,
                        loader_of(part).name);
        }
    }
}

}  // namespace loam::detail
