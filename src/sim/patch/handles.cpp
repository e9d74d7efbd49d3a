#include "handles.hpp"

#include "ecs/inner_values.hpp"

#include <loam/core/asset_path.hpp>
#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>

#include <cstddef>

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

/// With the first type that holds each.
std::map<std::uint64_t, const TypeInfo*> handles_in(const Scene& scene) {
    std::map<std::uint64_t, const TypeInfo*> holders;
    each_value_in(scene, [&](const StateValues& values) {
        each_with_handles(values, [&](AnyRef value) {
            each_inner(value, Inner::handle,
                       [&](AnyRef handle) { holders.try_emplace(id_of(handle), values.type); });
        });
    });
    holders.erase(0);
    return holders;
}

bool is_file_in(std::string_view folder, std::string_view path) {
    return !path.empty() && file_exists(format_text("{}/{}", folder, path));
}

}  // namespace

HandleRenamer::HandleRenamer(std::span<const RenamedAsset> renamed, int version) {
    for (const RenamedAsset& each : renamed) {
        if (each.version && version >= *each.version) continue;
        const std::uint64_t was = hash_name(each.was);
        const std::uint64_t now = remember_asset_path(each.now);
        // It may have been renamed before.
        for (auto& [first, latest] : ids_)
            if (latest == was) latest = now;
        ids_.emplace(was, now);
        paths_.emplace(now, each.now);
    }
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
    std::vector<std::string> files;
    for (const auto& [id, holder] : handles_in(scene))
        if (const std::string_view path = KnownPaths::find(id); is_file_in(folder, path))
            files.emplace_back(path);
    return files;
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
            report.inform(
                path, "the asset {} has gone, and is replaced as in the set-up or prefabs", path);
        } else {
            report.warn(path,
                        "a {} names the asset {}, which has gone; if it was renamed, say so in "
                        "Game::renamed_assets",
                        holder->second->short_name(), path);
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
