#include "key_reader.hpp"
#include "project_files.hpp"

#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>
#include <loam/core/hash.hpp>
#include <loam/core/numbers.hpp>
#include <loam/core/text.hpp>
#include <loam/floors/project.hpp>
#include <loam/media/image_file.hpp>

#include <set>

namespace loam {
namespace {

std::optional<std::string> text_of(const std::string& path, const Drafts& drafts,
                                   Findings& findings) {
    const auto draft = drafts.find(path);
    if (draft != drafts.end() && draft->second) return draft->second;
    Result<std::string> text =
        draft == drafts.end() ? read_text(path) : fail("{}: no such file", path);
    if (text) return std::move(*text);
    findings.push_back(detail::finding_from(text.error(), path));
    return std::nullopt;
}

std::vector<std::string> visible_files(const std::string& folder) {
    return list_visible_files(folder).value_or(std::vector<std::string>{});
}

std::set<std::string> room_files(const std::string& folder, const Drafts& drafts) {
    const std::string prefix = folder == "." ? "" : folder + '/';
    std::set<std::string> paths;
    for (const std::string& name : visible_files(folder)) paths.insert(prefix + name);
    for (const auto& [path, text] : drafts) {
        if (text && path.starts_with(prefix))
            paths.insert(path);
        else
            paths.erase(path);
    }
    std::erase_if(paths, [](const std::string& path) { return file_extension(path) != ".room"; });
    return paths;
}

std::uint64_t fingerprint_of(const Project& project) {
    std::uint64_t hash = 0;
    const auto add = [&](std::span<const char> text) {
        hash = hash_bytes(std::as_bytes(text), hash);
    };
    const auto add_lines = [&](const std::vector<KeyLine>& lines) {
        for (const KeyLine& line : lines) {
            add(line.key);
            for (const std::string_view word : line.words()) add(word);
        }
    };
    add_lines(project.manifest.lines);
    for (const CatalogEntry& entry : project.catalog.entries) {
        add_lines(entry.lines);
        add_lines(entry.game_lines);
    }
    for (const Room& room : project.rooms) {
        add_lines(room.lines);
        add(room.grid.cells());
    }
    return hash;
}

}  // namespace

Finding detail::finding_from(const Error& error, const std::string& file) {
    const std::string& message = error.message;
    const std::size_t end = message.find(": ", file.size());
    if (!message.starts_with(file + ':') || end == std::string::npos) return {file, 0, message};
    const std::string line = message.substr(file.size() + 1, end - file.size() - 1);
    return {file, parse_number<int>(line).value_or(0), message.substr(end + 2)};
}

std::map<std::string, std::string, std::less<>> detail::list_pictures(const std::string& folder) {
    std::map<std::string, std::string, std::less<>> pictures;
    for (const std::string& name : visible_files(folder))
        if (has_image_extension(name))
            pictures.try_emplace(name.substr(0, name.rfind('.')),
                                 format_text("{}/{}", folder, name));
    return pictures;
}

std::string Project::path_of(std::string_view relative) const {
    const bool absolute =
        folder.empty() || relative.starts_with('/') || relative.find(':') == 1;  // As in "C:".
    std::string path =
        normalized_path(absolute ? std::string(relative) : format_text("{}/{}", folder, relative));
    if (path.size() > 1 && path.ends_with('/')) path.pop_back();
    return path;
}

Project read_project(std::string_view folder, Findings& findings, const Drafts& drafts) {
    Project project{.folder = std::string(folder)};
    const std::string manifest_file = project.path_of(manifest_name);
    const std::optional<std::string> manifest_text = text_of(manifest_file, drafts, findings);
    project.manifest = parse_manifest(manifest_text.value_or(""), manifest_file, findings);
    Manifest& manifest = project.manifest;
    if (manifest.name.empty()) manifest.name = "Untitled";
    if (!manifest_text) return project;
    if (manifest.lines.empty())
        findings.push_back({manifest_file, 1, "there are no keys; expected a 'name' at least"});

    const auto report_missing = [&](std::string_view key, std::string_view what,
                                    const std::string& path) {
        findings.push_back({manifest_file, detail::line_of(manifest.lines, key),
                            format_text("there is no {} {}", what, path)});
    };
    project.catalog.file = project.path_of(manifest.catalog);
    if (const std::string file = project.catalog.file; !file_exists(file) && !drafts.contains(file))
        report_missing("catalog", "catalog", file);
    else if (const auto text = text_of(file, drafts, findings))
        project.catalog = parse_catalog(*text, file, findings);

    const std::string rooms_folder = project.path_of(manifest.rooms);
    const std::set<std::string> files = room_files(rooms_folder, drafts);
    if (files.empty() && !is_folder(rooms_folder))
        report_missing("rooms", "folder of rooms", rooms_folder);
    for (const std::string& file : files)
        if (const auto text = text_of(file, drafts, findings))
            project.rooms.push_back(parse_room(*text, file, findings));

    project.pictures = detail::list_pictures(project.path_of(manifest.sprites));
    project.fingerprint = fingerprint_of(project);
    return project;
}

Result<Project> load_project(std::string_view folder) {
    Findings findings;
    Project project = read_project(folder, findings);
    if (!findings.empty()) return fail(Error{findings.front().text()});
    return project;
}

}  // namespace loam
