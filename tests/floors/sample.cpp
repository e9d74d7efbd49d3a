#include "sample.hpp"

#include <loam/media/png.hpp>

#include <set>

namespace loam::test {
namespace {

void expect_closed_and_connected(const Floor& floor) {
    const Grid<int> steps = steps_from_start(floor);
    const IVec2 size = floor.cells.size();
    for (int index = 0; index < size.x * size.y; ++index) {
        const IVec2 cell{index % size.x, index / size.x};
        if (!is_walkable(floor.cells[cell])) continue;
        ASSERT_GE(steps[cell], 0) << "cut off: " << cell.x << ' ' << cell.y;
        for (int beside = 0; beside < 9; ++beside) {
            const IVec2 other = cell + IVec2{beside % 3 - 1, beside / 3 - 1};
            ASSERT_TRUE(floor.cells.contains(other) && floor.cells[other] != Terrain::rock);
        }
    }
}

void expect_a_cell_for_each(const Floor& floor) {
    std::set<std::pair<int, int>> taken;
    const auto take = [&](IVec2 cell) {
        return is_walkable(floor.cells[cell]) && taken.emplace(cell.x, cell.y).second;
    };
    EXPECT_TRUE(take(floor.start));
    EXPECT_TRUE(take(floor.exit));
    for (const auto* spawns : {&floor.monsters, &floor.items})
        for (const Spawn& spawn : *spawns) EXPECT_TRUE(take(spawn.cell)) << spawn.id;
    for (const Spawn& prop : floor.props)
        EXPECT_TRUE(floor.cells[prop.cell] == Terrain::cluttered || take(prop.cell)) << prop.id;
}

}  // namespace

SampleProject::SampleProject() {
    write("project.txt", "name CAVES\nview topdown\ndanger 4 2 0.1\nloot 2 4 3\nthemes 1 4\n");
    write("catalog/entities.txt", R"(id rat
kind monster
danger 0.5
group 3
sprite dot

id ogre
kind monster
danger 4
depths 3
sprite dot

id knife
kind item
sprite dot

id axe
kind item
tier 1
sprite dot

id crate
kind prop
solid yes
sprite dot
)");
    write("rooms/hall.room", R"(name hall
mark C crate
grid
####++####
#m......i#
#..C.....+
+....~~..+
+....~~..#
#m......m#
####++####
)");
    write("rooms/hook.room", R"(name hook
grid
##+##
#..m#
#...#
#...####
+..i...+
#m.....#
#####+##
)");
    paint("sprites/dot.png", {8, 8}, rgb(0xff0000));
}

void SampleProject::write(std::string_view file, std::string_view text) const {
    folder.write(format_text("projects/caves/{}", file), text);
}

void SampleProject::paint(std::string_view file, IVec2 size, Color color) const {
    write(file, "");  // For its folders.
    must(write_png(format_text("{}/{}", path, file), Image(size, color)));
}

std::string SampleProject::findings() const {
    std::string text;
    for (const Finding& finding : report_on_project(path, 5).findings)
        text += finding.text() + '\n';
    for (std::size_t at = 0; (at = text.find(path + '/')) != std::string::npos;)
        text.erase(at, path.size() + 1);
    return text;
}

Grid<int> steps_from_start(const Floor& floor) {
    Grid<int> steps(floor.cells.size(), -1);
    steps[floor.start] = 0;
    std::vector<IVec2> reached{floor.start};
    for (std::size_t next = 0; next < reached.size(); ++next) {
        const IVec2 from = reached[next];
        for (const IVec2 side : {IVec2{1, 0}, IVec2{-1, 0}, IVec2{0, 1}, IVec2{0, -1}}) {
            const IVec2 to = from + side;
            if (!steps.contains(to) || steps[to] >= 0 || !is_walkable(floor.cells[to])) continue;
            steps[to] = steps[from] + 1;
            reached.push_back(to);
        }
    }
    return steps;
}

void expect_sound(const Floor& floor, const Project& project) {
    expect_closed_and_connected(floor);
    expect_a_cell_for_each(floor);

    double cost = 0;
    for (const Spawn& spawn : floor.monsters) cost += project.catalog.find(spawn.id)->danger;
    EXPECT_NEAR(floor.danger_spent, cost, 1e-6);
    EXPECT_NEAR(floor.danger_budget, project.manifest.at(floor.depth).danger, 1e-3);
    EXPECT_LE(floor.danger_spent, floor.danger_budget);
}

}  // namespace loam::test
