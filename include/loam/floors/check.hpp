#pragma once

#include <loam/floors/project.hpp>

namespace loam {

/// The floors that are checked: to `lastdepth`, or without one to 12 past the deepest at which a
/// theme, a room or an entity begins.
[[nodiscard]] Depths checked_depths(const Project& project);

/// What is wrong with rooms, ids, keys, sprites' names and depths. It reads no file, and is quick
/// enough for every stroke in an editor.
[[nodiscard]] Findings check_project(const Project& project);

struct ProjectReport {
    Findings findings;
    std::string table;  ///< Of danger spent against budget. Empty if there are findings.
};

/// All of `loam check`: reads the project and its art, checks it, and generates floors.
[[nodiscard]] ProjectReport report_on_project(std::string_view folder, int floors = 1000);

}  // namespace loam
