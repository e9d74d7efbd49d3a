#include "handles.hpp"

#include "ecs/inner_values.hpp"

#include <loam/core/asset_path.hpp>
#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>

#include <algorithm>
#include <cstddef>
#include <limits>

namespace loam::detail {
namespace {

std::uint64_t id_of(AnyRef handle) {
    return *static_cast<const std::uint64_t*>(handle.value);
}

void each_with_handles(const StateValues& values, FunctionRef<void(AnyRef)> visit) {
    if (!holds(*values.type, Inner::handle)) return;
    for (std::size_t i = 0; i < values.count; ++i)
        visit({values.type, static_cast<const std::byte*>(values.first) + i * values.type->size});
}

void each_value_in(const Scene& scene, ValueVisitor visit) {
    scene.world().each_value(visit);
    scene.schedule().each_value(visit);
}

/// For each handle, the first type that holds it.
using Holders = std::map<std::uint64_t, const TypeInfo*>;

void note_handles(const StateValues& values, Holders& holders) {
    each_with_handles(values, [&](AnyRef value) {
        each_inner(value, Inner::handle, [&](AnyRef handle) {
            if (id_of(handle) != 0) holders.try_emplace(id_of(handle), values.type);
        });
    });
}

Holders handles_in(const Scene& scene) {
    Holders holders;
    each_value_in(scene, [&](const StateValues& values) { note_handles(values, holders); });
    return holders;
}

Holders handles_in(const World& world, AnyRef argument) {
    Holders holders;
    world.each_value([&](const StateValues& values) { note_handles(values, holders); });
    if (argument.type != nullptr) note_handles({{}, {}, argument.type, argument.value}, holders);
    return holders;
}

bool is_file_in(std::string_view folder, std::string_view path) {
    return !path.empty() && file_exists(format_text("{}/{}", folder, path));
}

std::vector<std::string> files_among(const Holders& holders, std::string_view folder) {
    std::vector<std::string> files;
    for (const auto& [id, holder] : holders)
        if (const std::string_view path = KnownPaths::find(id); is_file_in(folder, path))
            files.emplace_back(path);
    return files;
}

void warn_of_gone(std::string_view path, const TypeInfo& holder, PatchReport& report) {
    report.warn(path,
                "a {} names the asset {}, which has gone; if it was renamed, say so in "
                "Game::renamed_assets",
                holder.short_name(), path);
}

void inform_of_replaced(std::string_view path, PatchReport& report) {
    report.inform(path, "the asset {} has gone, and is replaced as in the set-up or prefabs", path);
}

/// Whether `next` took its file from the path that `first` had given it, and not before that.
/// Both are in one list, whose order decides what their versions do not.
bool continues(const RenamedAsset& next, const RenamedAsset& first) {
    if (next.was != first.now) return false;
    if (!next.version) return true;  // Its old path is never used again.
    if (first.version && *first.version != *next.version) return *first.version < *next.version;
    return &first < &next;
}

/// The last path of the file that has this one. `renamed` has the oldest first.
std::string last_path(const std::string& path, std::span<const RenamedAsset* const> renamed) {
    std::vector<const RenamedAsset*> chain;
    const auto comes_next = [&](const RenamedAsset* each) {
        if (chain.empty()) return each->was == path;
        // Of two that undo each other, the one that is listed last holds.
        const bool goes_back = each < chain.back() && !(each->version && chain.back()->version) &&
                               std::ranges::count(chain, each->now, &RenamedAsset::was) > 0;
        return continues(*each, *chain.back()) && !goes_back &&
               std::ranges::count(chain, each) == 0;
    };
    for (auto next = std::ranges::find_if(renamed, comes_next); next != renamed.end();
         next = std::ranges::find_if(renamed, comes_next))
        chain.push_back(*next);
    return chain.empty() ? path : chain.back()->now;
}

}  // namespace

HandleRenamer::HandleRenamer(std::span<const RenamedAsset> renamed, int version) {
    std::vector<const RenamedAsset*> later;
    for (const RenamedAsset& each : renamed)
        if (!each.version || version < *each.version) later.push_back(&each);
    std::ranges::stable_sort(later, {}, [](const RenamedAsset* each) {
        return each->version.value_or(std::numeric_limits<int>::max());
    });
    for (const RenamedAsset* each : later) {
        const std::string path = last_path(each->was, later);
        const std::uint64_t now = remember_asset_path(path);
        if (ids_.emplace(hash_name(each->was), now).second) declared_.push_back({each->was, path});
        paths_.emplace(now, path);
    }
}

void HandleRenamer::add_if_gone(std::uint64_t was, std::uint64_t now, std::string_view folder,
                                std::span<const std::string> files, PatchReport& report) {
    for (const std::string& path : files) {
        if (hash_name(path) != was || is_file_in(folder, path)) continue;
        add(was, now);
        inform_of_replaced(path, report);
    }
}

void HandleRenamer::report_unknown_targets(const AssetSource& assets, PatchReport& report) const {
    // A part of a file, such as a region of an atlas, has no extension.
    const auto has_extension = [](std::string_view path) {
        return path.substr(path.rfind('/') + 1).find('.') != std::string_view::npos;
    };
    for (const auto& [was, now, version] : declared_)
        if (assets.folder && has_extension(was) && !is_file_in(*assets.folder, now) &&
            !assets.has_from_memory(hash_name(now)))
            report.warn(now,
                        "Game::renamed_assets says that {} is now {}, but there is no such file",
                        was, now);
}

std::string HandleRenamer::path_now(std::string_view path) const {
    const auto found = ids_.find(hash_name(path));
    return found != ids_.end() ? paths_.at(found->second) : std::string(path);
}

void HandleRenamer::apply(AnyRef value) const {
    if (empty() || value.type == nullptr) return;
    change_inner(*value.type, const_cast<void*>(value.value), Inner::handle, [&](void* handle) {
        std::uint64_t& id = *static_cast<std::uint64_t*>(handle);
        if (const auto found = ids_.find(id); found != ids_.end()) id = found->second;
    });
}

void HandleRenamer::apply(const StateValues& values) const {
    if (!empty()) each_with_handles(values, [&](AnyRef value) { apply(value); });
}

void HandleRenamer::apply(const Blueprint& blueprint) const {
    blueprint.each_value(
        [&](const Blueprint::Value& value) { apply(AnyRef{value.type, value.data}); });
}

std::vector<std::string> files_in_use(const Scene& scene, std::string_view folder) {
    return files_among(handles_in(scene), folder);
}

std::vector<std::string> files_in_use(const World& world, AnyRef argument,
                                      std::string_view folder) {
    return files_among(handles_in(world, argument), folder);
}

void report_gone_files(const World& world, AnyRef argument, std::string_view folder,
                       std::span<const std::string> files, PatchReport& report) {
    const Holders holders = handles_in(world, argument);
    for (const std::string& path : files)
        if (const auto holder = holders.find(hash_name(path));
            holder != holders.end() && !is_file_in(folder, path))
            warn_of_gone(path, *holder->second, report);
}

void mend_handles(const Scene& scene, std::string_view folder, std::span<const std::string> files,
                  const std::map<std::uint64_t, std::set<std::uint64_t>>& replacements,
                  PatchReport& report) {
    const auto holders = handles_in(scene);
    HandleRenamer renamer;
    for (const std::string& path : files) {
        const auto holder = holders.find(hash_name(path));
        if (holder == holders.end() || is_file_in(folder, path)) continue;
        const auto found = replacements.find(holder->first);
        if (found != replacements.end() && found->second.size() == 1) {
            renamer.add(holder->first, *found->second.begin());
            inform_of_replaced(path, report);
        } else {
            warn_of_gone(path, *holder->second, report);
        }
    }
    each_value_in(scene, [&](const StateValues& values) { renamer.apply(values); });
}

void report_unknown_handles(const Scene& scene, const AssetSource& assets, const Blueprint& fresh,
                            PatchReport& report) {
    if (!assets.folder) return;
    auto unknown = handles_in(scene);
    std::erase_if(unknown, [&](const auto& each) {
        return !KnownPaths::find(each.first).empty() || assets.has_from_memory(each.first);
    });
    if (unknown.empty()) return;
    fresh.each_value([&](const Blueprint::Value& value) {
        each_inner({value.type, value.data}, Inner::handle,
                   [&](AnyRef handle) { unknown.erase(id_of(handle)); });
    });
    for (const std::string& path : list_files(*assets.folder)) unknown.erase(hash_name(path));
    for (const auto& [id, holder] : unknown)
        report.warn(holder->name,
                    "a {} names the asset {:016x}, which is no file of the game's; if it was "
                    "renamed, say so in Game::renamed_assets",
                    holder->short_name(), id);
}

}  // namespace loam::detail
