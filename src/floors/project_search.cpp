// What `--project` means.

#include <loam/core/file.hpp>
#include <loam/core/folder.hpp>
#include <loam/core/text.hpp>
#include <loam/floors/project.hpp>

#include <algorithm>
#include <filesystem>

namespace loam {
namespace {

bool is_project(std::string_view folder) {
    return file_exists(format_text("{}/{}", folder, manifest_name));
}

/// Each `projects` from the current folder upward. They are relative, which keeps messages short.
std::vector<std::string> project_shelves() {
    std::vector<std::string> shelves;
    std::error_code ignored;
    std::string up;
    for ([[maybe_unused]] const auto& part : std::filesystem::current_path(ignored)) {
        if (is_folder(up + "projects")) shelves.push_back(up + "projects");
        up += "../";
    }
    return shelves;
}

/// It does not look into the folders, since a `projects` in a home folder can hold millions of
/// files. Only a pack, which the system cannot list, is gone through.
std::vector<std::string> names_on(const std::string& shelf) {
    std::vector<std::string> names;
    std::error_code error;
    std::filesystem::directory_iterator entry(std::u8string(shelf.begin(), shelf.end()), error);
    if (error)
        for (const std::string& file : list_files(shelf))
            names.push_back(file.substr(0, file.find('/')));
    for (; !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
        const std::u8string name = entry->path().filename().u8string();
        names.emplace_back(name.begin(), name.end());
    }
    std::ranges::sort(names);
    names.erase(std::ranges::unique(names).begin(), names.end());
    std::erase_if(names, [&](const std::string& name) {
        return name.starts_with('.') || !is_project(format_text("{}/{}", shelf, name));
    });
    return names;
}

Result<std::string> only_project(const std::vector<std::string>& shelves) {
    for (const std::string& shelf : shelves) {
        const std::vector<std::string> names = names_on(shelf);
        if (names.empty()) continue;
        if (names.size() == 1) return format_text("{}/{}", shelf, names[0]);
        std::string list;
        for (const std::string& name : names) list += (list.empty() ? "" : ", ") + name;
        return fail("{} holds several projects: {}; choose one with --project", shelf, list);
    }
    if (is_project(".")) return ".";
    return fail("there is no project under a folder 'projects' here or above; give --project PATH");
}

}  // namespace

Result<std::string> find_project(std::string_view name, std::string_view shipped) {
    std::vector<std::string> shelves = project_shelves();
    if (!shipped.empty()) shelves.emplace_back(shipped);
    if (name.empty()) return only_project(shelves);

    const bool is_path = name.starts_with('.') || name.find_first_of("/\\") != std::string::npos;
    std::vector<std::string> known;
    if (!is_path) {
        for (const std::string& shelf : shelves) {
            for (std::string& each : names_on(shelf)) {
                if (each == name) return format_text("{}/{}", shelf, name);
                if (std::ranges::count(known, each) == 0) known.push_back(std::move(each));
            }
        }
    }

    std::string path = normalized_path(name);
    if (path == manifest_name) path = ".";
    if (path.ends_with(format_text("/{}", manifest_name))) path.erase(path.rfind('/') + 1);
    if (path.size() > 1 && path.ends_with('/')) path.pop_back();
    if (is_project(path)) return path;
    if (is_path || is_folder(path))
        return fail("{}: {}", name,
                    is_folder(path) ? "not a project; it has no project.txt" : "no such folder");
    const std::vector<std::string_view> choices(known.begin(), known.end());
    return fail("there is no project '{}' under a folder 'projects' here or above{}", name,
                suggest(name, choices));
}

std::vector<std::string> list_projects() {
    for (const std::string& shelf : project_shelves()) {
        std::vector<std::string> folders = names_on(shelf);
        for (std::string& folder : folders) folder.insert(0, shelf + '/');
        if (!folders.empty()) return folders;
    }
    return {};
}

}  // namespace loam
