#include "floor_steps.hpp"
#include "key_reader.hpp"
#include "near_keys.hpp"

#include <loam/core/text.hpp>
#include <loam/floors/check.hpp>

#include <algorithm>

namespace loam {
namespace {

constexpr int floors_past_the_last_change = 12;

/// Returns the rooms that the generator can use.
std::vector<const Room*> check_rooms(const Project& project, Findings& findings) {
    std::vector<const Room*> sound;
    std::map<std::string_view, const Room*> by_name;
    for (const Room& room : project.rooms) {
        if (room.grid.cells().empty()) continue;  // Reading it has said why.
        const std::size_t earlier = findings.size();
        for (Finding& flaw : detail::flaws_of(room, project)) findings.push_back(std::move(flaw));
        if (findings.size() == earlier) sound.push_back(&room);

        if (const auto [first, is_new] = by_name.try_emplace(room.name, &room); !is_new)
            findings.push_back(
                {room.file, detail::line_of(room.lines, "name"),
                 format_text("room '{}' has the same name as {}", room.name, first->second->file)});
        if (const std::size_t themes = project.manifest.themes.size();
            room.theme > static_cast<int>(themes))
            findings.push_back({room.file, detail::line_of(room.lines, "theme"),
                                format_text("room '{}' has theme {}; the project has {}", room.name,
                                            *room.theme, themes)});
        detail::sort_by_line(findings, earlier);
    }
    return sound;
}

void check_sprites(const Project& project, Findings& findings) {
    std::vector<std::string_view> names;
    names.reserve(project.pictures.size());
    for (const auto& [name, file] : project.pictures) names.emplace_back(name);
    for (const CatalogEntry& entry : project.catalog.entries) {
        const int line = detail::line_of(entry.lines, "sprite");
        if (entry.sprite.empty() && entry.kind != EntryKind::other)
            findings.push_back(
                {project.catalog.file, line, format_text("'{}' has no 'sprite'", entry.id)});
        if (!entry.sprite.empty() && !project.pictures.contains(entry.sprite))
            findings.push_back(
                {project.catalog.file, line,
                 format_text("'{}' has the unknown sprite '{}', which is no picture in {}{}",
                             entry.id, entry.sprite, project.path_of(project.manifest.sprites),
                             suggest(entry.sprite, names))});
    }
}

/// One finding for each run of depths that `lacks` something, at the manifest's line for `key`.
template <class Lacks>
void check_each_depth(const Project& project, std::string_view key, std::string_view what,
                      Findings& findings, const Lacks& lacks) {
    const Manifest& manifest = project.manifest;
    const Depths depths = checked_depths(project);
    for (int first = depths.first; first <= depths.last; ++first) {
        if (!lacks(first, manifest.at(first))) continue;
        int last = first;
        while (last < depths.last && lacks(last + 1, manifest.at(last + 1))) ++last;
        const bool runs_out = last == depths.last && first > depths.first && !manifest.last_depth;
        findings.push_back(
            {manifest.file, detail::line_of(manifest.lines, key),
             format_text("depth {} has no {}{}{}", first, what,
                         last > first ? format_text(", nor has any down to depth {}", last) : "",
                         runs_out ? "; if the floors end before it, say so with 'lastdepth'"
                                  : "")});
        first = last;
    }
}

}  // namespace

Depths checked_depths(const Project& project) {
    const Manifest& manifest = project.manifest;
    int last_change = std::max(manifest.start_depth, manifest.themes.back());
    for (const Room& room : project.rooms) last_change = std::max(last_change, room.depths.first);
    for (const CatalogEntry& entry : project.catalog.entries)
        last_change = std::max(last_change, entry.depths.first);
    const int beyond = std::min(last_change + floors_past_the_last_change, Depths::deepest);
    return {manifest.start_depth, manifest.last_depth.value_or(beyond)};
}

Findings check_project(const Project& project) {
    Findings findings;
    const std::vector<const Room*> rooms = check_rooms(project, findings);
    check_sprites(project, findings);
    for (detail::NearKey& key : detail::near_keys(project.catalog))
        if (!key.on_purpose) findings.push_back(std::move(key.finding));

    check_each_depth(project, "rooms", "room", findings, [&](int depth, const Difficulty& floor) {
        return std::ranges::none_of(
            rooms, [&](const Room* room) { return room->suits(depth, floor.theme); });
    });
    const std::vector<CatalogEntry>& entries = project.catalog.entries;
    const bool has_monsters =
        std::ranges::count(entries, EntryKind::monster, &CatalogEntry::kind) > 0;
    check_each_depth(
        project, "danger", "affordable monster", findings, [&](int depth, const Difficulty& floor) {
            const bool peaceful = !has_monsters && floor.danger == 0;
            return !peaceful && std::ranges::none_of(entries, [&](const CatalogEntry& entry) {
                return entry.kind == EntryKind::monster && entry.suits(depth, floor.tier) &&
                       detail::danger_units(entry.danger) <= detail::danger_units(floor.danger);
            });
        });
    return findings;
}

}  // namespace loam
