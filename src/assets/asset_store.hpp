#pragma once

#include "background_loader.hpp"

#include <loam/assets/assets.hpp>

#include <atomic>
#include <map>
#include <unordered_map>

namespace loam::detail {

class PartIndex;

struct AssetEntry {
    const TypeKey* type = nullptr;
    std::uint64_t id = 0;
    AssetBox box{};  ///< Never replaced, only assigned to, so that the asset keeps its address.
    bool loaded = false;
    std::uint32_t revision = 0;
    std::string problem{};  ///< Why the asset is the placeholder.
    bool problem_reported = false;
    Any untuned{};  ///< What the file holds, while the asset is tuned data.

    // Where it comes from: a file, a part of another asset, or with neither, memory.
    std::string file{};
    AssetEntry* whole = nullptr;
    PartIndex* siblings = nullptr;
    std::string key{};

    std::uint64_t stamp = 0;       ///< Of the file when it was last read.
    std::uint64_t next_stamp = 0;  ///< When it was last looked at.
    std::uint64_t hash = 0;
    std::vector<SideFile> side_files{};
    /// The first, which are what a recording rests on.
    std::optional<std::uint64_t> hash_seen_by_tick{};
    std::vector<SideFile> side_files_seen_by_tick{};

    std::optional<Lifetime> lifetime{};  ///< None until it is first asked for.
    std::uint64_t scene = 0;             ///< The last that used it.
    std::optional<std::uint64_t> preloading_scene{};
    bool queued = false;
    bool wanted = false;  ///< False if it was only opened in search of another.
};

/// The parts of one type that an asset holds.
class PartIndex {
public:
    PartIndex(AssetEntry& holder, const ErasedParts& parts, std::string path)
        : whole(holder), rule(parts), prefix(std::move(path)) {}

    /// By the parts' ids. None while the whole is broken or unloaded.
    [[nodiscard]] const std::map<std::uint64_t, std::string>& keys();

    AssetEntry& whole;
    const ErasedParts& rule;
    const std::string prefix;  ///< What goes before a key to make the part's path.

private:
    std::map<std::uint64_t, std::string> keys_;
    std::uint32_t revision_ = 0;  ///< The whole's, when they were listed.
};

/// The inside of Assets. Callers hold the mutex, which is recursive because a loader may use the
/// cache.
class AssetStore {
public:
    AssetStore(Assets& owner, std::string assets_folder)
        : folder(std::move(assets_folder)), owner_(owner) {}

    [[nodiscard]] AssetEntry& entry(const TypeKey& type, std::uint64_t id);
    /// The same, after setting its type's default loader if there is no loader yet.
    [[nodiscard]] AssetEntry& loadable_entry(AnyHandle handle);
    /// Leaves an asset in the entry either way: the right one, or the placeholder with a problem.
    void use(AssetEntry& entry);
    void replace(AssetEntry& entry, AssetBox asset);
    void preload(AssetEntry& entry, Lifetime lifetime);
    /// Empty unless it is data from a file.
    [[nodiscard]] AnyRef data_in_file(const AssetEntry& entry) const;
    /// Gives such data its file's value, with its tuning if it has one.
    void tune(AssetEntry& entry);

    /// Empty if neither the program nor the folder has such a path.
    [[nodiscard]] std::string_view path_of(std::uint64_t id) const;

    void wait_for_background() { background_.wait_until_idle(); }
    void collect_background_loads();
    void unload_unused();
    [[nodiscard]] std::vector<std::string> reload_changed();
    [[nodiscard]] std::string_view relative(std::string_view path) const;

    std::recursive_mutex mutex;
    const std::string folder;
    std::unordered_map<const TypeKey*, ErasedLoader> loaders;
    std::unordered_map<const TypeKey*, const TypeInfo*> data_types;
    std::map<std::uint64_t, std::function<void(const TypeInfo&, void*)>> tunings;
    std::deque<ErasedParts> parts;
    std::deque<AssetEntry> entries;  ///< In the order of first use.
    LoadProgress progress;
    std::atomic<std::uint64_t> changes = 0;
    std::uint64_t scene = 0;
    bool simulating = false;

private:
    [[nodiscard]] const ErasedLoader& loader_of(const AssetEntry& entry) const;
    /// Finds the entry's file, or the asset that it is a part of.
    [[nodiscard]] Result<> locate(AssetEntry& entry);
    [[nodiscard]] bool find_file(AssetEntry& entry) const;
    [[nodiscard]] PartIndex& index_of(AssetEntry& whole, const ErasedParts& rule,
                                      const std::string& prefix);
    /// Returns the folder's files.
    std::vector<std::string> scan_folder() const;
    [[nodiscard]] Result<bool> find_in_wholes(AssetEntry& entry, const ErasedParts& rule,
                                              std::span<const std::string> files);
    void load(AssetEntry& entry);
    void accept(AssetEntry& entry, LoadedFile file);
    void queue(AssetEntry& entry);
    void preload_needs(const AssetEntry& entry);
    void remake_parts(const AssetEntry& whole);

    Assets& owner_;
    std::map<std::pair<std::uint64_t, const TypeKey*>, AssetEntry*> by_id_;
    std::deque<PartIndex> indices_;
    std::uint64_t swept_scene_ = 0;
    BackgroundLoader background_;  // Last, so that its thread has ended before the rest goes.
};

}  // namespace loam::detail
