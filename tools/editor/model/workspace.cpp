#include "workspace.hpp"

#include "paths.hpp"

#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>
#include <loam/floors/check.hpp>

#include <algorithm>

namespace loam::editor {
namespace {

constexpr int most_live_cells = 128 * 128;

/// A number that changes when any of these files does, or any file in these folders.
std::uint64_t stamp_of(const Project& project, std::initializer_list<std::string_view> parts) {
    std::uint64_t stamp = 0;
    for (const std::string_view part : parts) {
        const std::string path = project.path_of(part);
        if (!is_folder(path)) stamp += file_stamp(path);
        for (const std::string& name : list_files(path))
            stamp += file_stamp(format_text("{}/{}", path, name)) * (hash_name(name) | 1);
    }
    return stamp;
}

std::uint64_t stamp_of_texts(const Project& project) {
    return stamp_of(project, {manifest_name, project.manifest.catalog, project.manifest.rooms});
}

std::uint64_t stamp_of_pictures(const Project& project) {
    return stamp_of(project, {project.manifest.sprites, project.manifest.tiles});
}

/// All that the art and its findings take from the texts.
std::string art_recipe_of(const Project& project) {
    const auto line_of = [](const std::vector<KeyLine>& lines, std::string_view key) {
        const KeyLine* const line = find_key(lines, key);
        return line != nullptr ? line->line : 0;
    };
    const Manifest& manifest = project.manifest;
    const Projection& view = manifest.projection;
    std::string recipe =
        format_text("{} {} {} {} {} {}\n{}\n{}\n{}\n", static_cast<int>(view.view),
                    line_of(manifest.lines, "view"), view.tile.x, view.tile.y, view.wall_height,
                    manifest.themes.size(), manifest.tiles, manifest.sprites, manifest.catalog);
    for (const CatalogEntry& entry : project.catalog.entries)
        recipe += format_text("{} {} {} {}\n", entry.sprite, entry.frames.x, entry.frames.y,
                              line_of(entry.lines, "frames"));
    return recipe;
}

std::optional<int> nearest_line_like(const TextFile& text, std::string_view wanted, int from) {
    for (int away = 0; away <= std::max(from, text.line_count()); ++away)
        for (const int line : {from + away, from - away})
            if (line >= 1 && line <= text.line_count() && text.line(line) == wanted) return line;
    return {};
}

}  // namespace

Workspace::Workspace(std::string_view folder) : project_{.folder = absolute_path(folder)} {
    refresh();
    texts_stamp_ = stamp_of_texts(project_);
}

void Workspace::refresh() {
    if (std::exchange(revision_read_, documents_.revision()) == documents_.revision()) return;
    ++readings_;
    findings_.clear();
    project_ = read_project(std::string(project_.folder), findings_, documents_.drafts());
    if (floor_) floor_->is_stale = true;
    // Without a manifest there is no catalog either, and all else would seem wrong too.
    const bool was_read = !project_.catalog.file.empty();
    project_.catalog.file = project_.path_of(project_.manifest.catalog);
    refresh_art();
    if (!was_read) return;
    for (Finding& finding : check_project(project_)) findings_.push_back(std::move(finding));
    findings_.insert(findings_.end(), art_findings_.begin(), art_findings_.end());
    add_game_findings();
}

void Workspace::set_game_findings(const Findings& findings) {
    std::vector<GameFinding> said;
    for (const Finding& finding : findings) {
        const TextFile text = documents_.read(finding.file).value_or(TextFile{});
        if (finding.line < 0 || finding.line > text.line_count()) continue;
        said.push_back({finding, finding.line > 0 ? text.line(finding.line) : ""});
    }
    if (said == game_findings_) return;
    game_findings_ = std::move(said);
    revision_read_.reset();
}

void Workspace::add_game_findings() {
    std::map<std::string_view, TextFile> texts;
    for (const auto& [said, line_text] : game_findings_) {
        const auto [text, is_new] = texts.try_emplace(said.file);
        if (is_new) text->second = documents_.read(said.file).value_or(TextFile{});
        const std::optional<int> line =
            said.line > 0 ? nearest_line_like(text->second, line_text, said.line) : 0;
        if (!line) continue;
        // A game repeats much of what the checker says.
        const auto is_repeat = [&](const Finding& known) {
            return known.file == said.file && known.line == *line && known.message == said.message;
        };
        if (std::ranges::none_of(findings_, is_repeat))
            findings_.push_back({said.file, *line, said.message});
    }
}

void Workspace::refresh_art() {
    std::string recipe = art_recipe_of(project_);
    if (recipe == art_recipe_) return;
    art_recipe_ = std::move(recipe);
    pictures_stamp_ = stamp_of_pictures(project_);
    art_findings_.clear();
    art_ = read_art(project_, project_sheet, art_findings_);
    ++art_revision_;
}

void Workspace::follow_disk() {
    documents_.follow_disk();
    if (const std::uint64_t now = stamp_of_texts(project_); std::exchange(texts_stamp_, now) != now)
        revision_read_.reset();
    if (stamp_of_pictures(project_) == pictures_stamp_) return;
    art_recipe_.clear();
    revision_read_.reset();
}

const Result<Floor>& Workspace::floor(int depth, std::uint64_t seed) {
    const IVec2 map = project_.manifest.map;
    const bool may_wait = documents_.in_step() && map.x * map.y > most_live_cells;
    if (!floor_ || floor_->depth != depth || floor_->seed != seed ||
        (floor_->is_stale && !may_wait))
        floor_ = KeptFloor{depth, seed, generate_floor(project_, depth, seed)};
    return floor_->floor;
}

const Room* Workspace::room_of(std::string_view file) const {
    const auto found = std::ranges::find(project_.rooms, file, &Room::file);
    return found != project_.rooms.end() ? &*found : nullptr;
}

Place Workspace::place_of(const FileLine& line) const {
    Place place{.file = line.file, .line = line.line};
    if (line.file == project_.manifest.file) {
        place.kind = Place::Kind::manifest;
    } else if (room_of(line.file) != nullptr) {
        place.kind = Place::Kind::room;
    } else if (line.file == project_.catalog.file) {
        const auto begun =
            std::ranges::count_if(project_.catalog.entries, [&](const CatalogEntry& entry) {
                return entry.lines.front().line <= line.line;
            });
        place.kind = begun > 0 ? Place::Kind::entry : Place::Kind::text;
        place.entry = begun > 0 ? begun - 1 : 0;
    }
    return place;
}

Place Workspace::place_of(const Finding& finding) const {
    Place place = place_of(FileLine{finding.file, finding.line});
    place.cell = finding.cell;
    // A picture is mended elsewhere, but the entry shows which one it is.
    for (const CatalogEntry& entry : project_.catalog.entries)
        if (const auto picture = project_.pictures.find(entry.sprite);
            picture != project_.pictures.end() && picture->second == finding.file)
            return place_of(FileLine{project_.catalog.file, find_key(entry.lines, "sprite")->line});
    return place;
}

std::string Workspace::shortened(std::string text) const {
    return replace_all(std::move(text), project_.folder + '/', "");
}

}  // namespace loam::editor
