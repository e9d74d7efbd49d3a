// Finding the file behind a handle, or the asset that it is a part of.

#include "asset_store.hpp"

#include <loam/core/asset_path.hpp>
#include <loam/core/folder.hpp>
#include <loam/core/text.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

void link_part(AssetEntry& part, PartIndex& index, std::string key) {
    part.file.clear();
    part.whole = &index.whole;
    part.siblings = &index;
    part.key = std::move(key);
    remember_asset_path(index.prefix + part.key);
}

bool link_if_inside(AssetEntry& part, PartIndex& index) {
    const auto found = index.keys().find(part.id);
    if (found != index.keys().end()) link_part(part, index, found->second);
    return found != index.keys().end();
}

}  // namespace

const std::map<std::uint64_t, std::string>& PartIndex::keys() {
    if (std::exchange(revision_, whole.revision) == whole.revision) return keys_;
    keys_.clear();
    if (whole.loaded && whole.problem.empty())
        for (const std::string& key : rule.keys(whole.box.asset.get()))
            keys_.emplace(hash_name(prefix + key), key);
    return keys_;
}

Result<> AssetStore::locate(AssetEntry& entry) {
    entry.whole = nullptr;
    if (find_file(entry)) return {};
    // An atlas has thousands of regions, and only the first should cost a look at the folder.
    for (PartIndex& index : indices_)
        if (index.rule.part == entry.type && link_if_inside(entry, index)) return {};

    const std::vector<std::string> files = scan_folder();
    if (find_file(entry)) return {};
    // NOLINTNEXTLINE(modernize-loop-convert): a loader may use a type whose own loader adds rules.
    for (std::size_t index = 0; index < parts.size(); ++index) {
        const ErasedParts& rule = parts[index];
        if (rule.part != entry.type) continue;
        const Result<bool> found = find_in_wholes(entry, rule, files);
        if (!found) return fail(found.error());
        if (*found) return {};
    }

    const std::string_view name = loader_of(entry).name;
    if (entry.file.empty())
        return fail("no file in {} is the {} with handle {:016x}; check the path given to "
                    "Handle::of, whose case counts",
                    folder, name, entry.id);
    const std::vector<std::string_view> known(files.begin(), files.end());
    const std::string_view meant = closest(relative(entry.file), known);
    return fail("{}: there is no such {}{}", entry.file, name,
                meant.empty() ? "" : format_text("; did you mean '{}'?", meant));
}

bool AssetStore::find_file(AssetEntry& entry) const {
    const std::string_view path = KnownPaths::find(entry.id);
    // Kept even if there is no such file, so that hot reload sees it appear.
    entry.file = path.empty() ? "" : format_text("{}/{}", folder, path);
    return !path.empty() && file_exists(entry.file) && !is_folder(entry.file);
}

Result<bool> AssetStore::find_in_wholes(AssetEntry& entry, const ErasedParts& rule,
                                        std::span<const std::string> files) {
    // Without the path, every such file has to be opened. Some may hold other things, as JSON does.
    const std::string_view path = KnownPaths::find(entry.id);
    Result<bool> outcome = false;
    for (const std::string& file : files) {
        if (file_extension(file) != rule.extension) continue;
        const std::string prefix = file.substr(0, file.size() - rule.extension.size()) + '/';
        if (!path.empty() && !path.starts_with(prefix)) continue;

        AssetEntry& whole = this->entry(*rule.whole, hash_name(file));
        whole.lifetime = whole.lifetime.value_or(*entry.lifetime);
        if (!whole.loaded) load(whole);
        PartIndex& index = index_of(whole, rule, prefix);
        if (link_if_inside(entry, index)) return true;
        if (path.empty()) continue;

        // Linked to the whole although that lacks the part for now, so that a reload can bring it.
        link_part(entry, index, std::string(path.substr(prefix.size())));
        std::vector<std::string_view> known;
        for (const auto& [id, key] : index.keys()) known.push_back(key);
        std::ranges::sort(known);
        outcome = !whole.problem.empty()
                      ? fail("{}", whole.problem)
                      : fail("{}: it has no {} '{}'{}", whole.file, loader_of(entry).name,
                             entry.key, suggest(entry.key, known));
    }
    return outcome;
}

PartIndex& AssetStore::index_of(AssetEntry& whole, const ErasedParts& rule,
                                const std::string& prefix) {
    for (PartIndex& index : indices_)
        if (&index.whole == &whole && &index.rule == &rule) return index;
    return indices_.emplace_back(whole, rule, prefix);
}

// A handle is only a hash, so an unknown one is found by hashing the name of every file there is.
std::vector<std::string> AssetStore::scan_folder() const {
    std::vector<std::string> files = list_files(folder);
    for (const std::string& file : files) remember_asset_path(file);
    return files;
}

std::string_view AssetStore::path_of(std::uint64_t id) const {
    if (KnownPaths::find(id).empty()) scan_folder();
    return KnownPaths::find(id);
}

std::string_view AssetStore::relative(std::string_view path) const {
    const bool inside = path.starts_with(folder) && path.substr(folder.size()).starts_with('/');
    return inside ? path.substr(folder.size() + 1) : path;
}

}  // namespace loam::detail
