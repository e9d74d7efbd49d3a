#pragma once

#include "support/files.hpp"
#include "support/results.hpp"

#include <loam/floors/check.hpp>
#include <loam/floors/floor.hpp>

namespace loam::test {

/// A small project without a mistake, in `projects/caves` of a temporary folder.
class SampleProject : public testing::Test {
protected:
    SampleProject();

    void write(std::string_view file, std::string_view text) const;
    void paint(std::string_view file, IVec2 size, Color color) const;

    [[nodiscard]] Project load() const { return must(load_project(path)); }
    /// What `loam check` finds, a line each, with paths from the project's folder.
    [[nodiscard]] std::string findings() const;

    const TemporaryFolder folder;
    const std::string path = folder / "projects/caves";
};

/// Fails the test unless the floor keeps every promise of `generate_floor`.
void expect_sound(const Floor& floor, const Project& project);

/// How many steps each cell is from the start, or -1.
Grid<int> steps_from_start(const Floor& floor);

}  // namespace loam::test
