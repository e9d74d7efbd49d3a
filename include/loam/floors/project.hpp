#pragma once

// A folder of content for the floor generator:
//
//     const Result<Project> project = find_project("caves").and_then(load_project);
//     const Result<Floor> floor = generate_floor(*project, depth, seed);

#include <loam/core/result.hpp>
#include <loam/floors/catalog.hpp>
#include <loam/floors/manifest.hpp>
#include <loam/floors/room.hpp>

#include <map>

namespace loam {

inline constexpr std::string_view manifest_name = "project.txt";

struct Project {
    std::string folder;
    Manifest manifest;
    Catalog catalog;
    std::vector<Room> rooms;                                   ///< In the order of their paths.
    std::map<std::string, std::string, std::less<>> pictures;  ///< Each sprite's file, by name.
    /// Of the keys, values and grids in its files. A game that keeps it in its state can tell
    /// that a save or a replay was made with other content.
    std::uint64_t fingerprint = 0;

    /// Of something that the manifest names. Rooms and findings give their files in this form.
    [[nodiscard]] std::string path_of(std::string_view relative) const;
};

/// The folder that `--project` means: a name under `projects/`, searched from the current folder
/// upward, or a path. An empty name means the only project there is. A game adds the folder of the
/// projects that it ships with, which is searched last.
[[nodiscard]] Result<std::string> find_project(std::string_view name,
                                               std::string_view shipped = {});
/// The folders of the projects in the nearest `projects/` that has any.
[[nodiscard]] std::vector<std::string> list_projects();

/// Fails with the first line that cannot be read. What the lines mean is for `check_project`.
[[nodiscard]] Result<Project> load_project(std::string_view folder);

/// Texts that stand in for files, by their paths. No text means that there is no such file.
using Drafts = std::map<std::string, std::optional<std::string>, std::less<>>;

/// As much of a project as can be read, for tools that show all its mistakes.
[[nodiscard]] Project read_project(std::string_view folder, Findings& findings,
                                   const Drafts& drafts = {});

}  // namespace loam
