#include "sample.hpp"

#include <loam/core/random.hpp>

#include <set>

namespace loam {
namespace {

using Generator = test::SampleProject;
using test::must;

/// Marks at random, so its shape, its doors and its chambers are of every kind.
std::string scribble(Random& random) {
    constexpr std::string_view inner = "............##~+mi_C";
    constexpr std::string_view outer = "######++._";
    const IVec2 size{random.integer(3, 9), random.integer(3, 9)};
    std::string text = "name scribble\nmark C crate\ngrid\n";
    for (int y = 0; y < size.y; ++y) {
        for (int x = 0; x < size.x; ++x)
            text += random.pick(IRect{{}, size}.grown(-1).contains(IVec2{x, y}) ? inner : outer);
        text += '\n';
    }
    return text;
}

/// Whether the floor stays in one piece without some doorway that is in use.
bool has_loop(const Floor& floor) {
    const auto reached = [](const Floor& any) {
        return std::ranges::count_if(test::steps_from_start(any).cells(),
                                     [](int steps) { return steps >= 0; });
    };
    const IVec2 size = floor.cells.size();
    for (int index = 0; index < size.x * size.y; ++index) {
        const IVec2 door{index % size.x, index / size.x};
        if (floor.cells[door] != Terrain::door) continue;
        Floor shut = floor;
        int cells = 0;
        for (const IVec2 side : {IVec2{}, IVec2{1, 0}, IVec2{-1, 0}, IVec2{0, 1}, IVec2{0, -1}}) {
            if (shut.cells[door + side] != Terrain::door) continue;
            shut.cells[door + side] = Terrain::wall;
            ++cells;
        }
        if (reached(shut) == reached(floor) - cells) return true;
    }
    return false;
}

TEST_F(Generator, KeepsItsPromisesAtEveryDepth) {
    const Project project = load();
    for (int seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        const Floor floor = must(generate_floor(project, 1 + seed % 15, seed));
        test::expect_sound(floor, project);
        const Difficulty difficulty = project.manifest.at(floor.depth);
        EXPECT_LT(floor.danger_budget - floor.danger_spent, 0.5);  // The price of a rat.
        EXPECT_EQ(std::ssize(floor.items), difficulty.items);
        for (const auto* spawns : {&floor.monsters, &floor.items})
            for (const Spawn& spawn : *spawns)
                EXPECT_TRUE(project.catalog.find(spawn.id)->suits(floor.depth, difficulty.tier));

        const Grid<int> steps = test::steps_from_start(floor);
        EXPECT_GE(steps[floor.exit], std::ranges::max(steps.cells()) * 4 / 5);
        for (const Spawn& monster : floor.monsters) EXPECT_GE(steps[monster.cell], 8);
    }
}

TEST_F(Generator, JoinsAnyRoomsThatTheCheckerPassesOnAnyMap) {
    Project project = load();
    Random random(5);
    for (int floors = 0; floors < 150;) {
        Findings found;
        const std::string text = scribble(random);
        project.rooms = {parse_room(text, "scribble.room", found)};
        project.manifest.map = {random.integer(15, 44), random.integer(15, 44)};
        if (!check_project(project).empty()) continue;
        SCOPED_TRACE(text);
        const Floor floor = must(generate_floor(project, 1 + floors % 9, random.bits()));
        if (std::ranges::count_if(floor.cells.cells(), is_walkable) < 3) continue;
        test::expect_sound(floor, project);
        ASSERT_FALSE(HasFailure());
        ++floors;
    }
}

TEST_F(Generator, DependsOnTheDepthAndTheSeedAlone) {
    const Project project = load();
    const Floor floor = must(generate_floor(project, 4, 77));
    EXPECT_NE(must(generate_floor(project, 4, 78)).cells, floor.cells);
    EXPECT_NE(must(generate_floor(project, 5, 77)).cells, floor.cells);
    EXPECT_EQ(must(generate_floor(load(), 4, 77)), floor);
    EXPECT_EQ(floor.theme, 2);
}

TEST_F(Generator, MakesLoops) {
    const Project project = load();
    for (int seed = 0; seed < 8; ++seed)
        EXPECT_TRUE(has_loop(must(generate_floor(project, 1, seed)))) << seed;
}

TEST_F(Generator, TurnsAndMirrorsRoomsInAllEightWays) {
    const Project project = load();
    std::set<std::tuple<int, int, int>> ways;
    for (int seed = 0; seed < 20; ++seed) {
        const Floor floor = must(generate_floor(project, 1, seed));
        for (const Spawn& crate : floor.props)
            for (const auto& [name, area] : floor.rooms)
                if (const IVec2 inside = crate.cell - area.position; area.contains(crate.cell))
                    ways.emplace(area.size.x, inside.x, inside.y);
    }
    EXPECT_EQ(ways.size(), 8U);
}

TEST_F(Generator, FollowsDensityWeightsDepthsAndThemes) {
    const std::string grid = "grid\n##+##\n+m.i+\n#...#\n##+##\n";
    write("rooms/deep.room", "name deep\ndepths 6 7\n" + grid);
    write("rooms/second.room", "name second\ntheme 2\n" + grid);
    write("rooms/rare.room", "name rare\nweight 0.01\n" + grid);
    const Project project = load();
    const auto census = [&](int depth) {
        std::map<std::string, int> counts;
        for (int seed = 0; seed < 10; ++seed) {
            const Floor floor = must(generate_floor(project, depth, seed));
            for (const auto& [name, area] : floor.rooms) {
                ++counts[name];
                counts["cells"] += area.size.x * area.size.y;
            }
        }
        return counts;
    };
    auto first = census(1);
    auto eighth = census(8);
    EXPECT_EQ(first["deep"] + first["second"] + eighth["deep"], 0);
    EXPECT_GT(census(7)["deep"], 0);
    EXPECT_GT(eighth["second"], 0);
    EXPECT_LT(first["rare"] * 2, first["hall"]);
    EXPECT_GT(eighth["cells"], first["cells"] * 11 / 10);
}

TEST_F(Generator, SpendsAHugeBudgetOrSaysWhatIsLeft) {
    Project project = load();
    const Floor crowded = must(generate_floor(project, 50, 1));
    test::expect_sound(crowded, project);
    EXPECT_LT(crowded.danger_budget - crowded.danger_spent, 0.5);

    project.manifest.loot.base = 5000;
    project.manifest.density = {.growth = 1, .cap = 9};
    const Floor full = must(generate_floor(project, 500, 1));
    test::expect_sound(full, project);
    EXPECT_THAT(full.notes, testing::ElementsAre(testing::HasSubstr("no more rooms fit"),
                                                 testing::HasSubstr("budget is unspent"),
                                                 testing::HasSubstr("items are missing")));
}

TEST_F(Generator, LootAndMonstersShareAFullMap) {
    Project project = load();
    project.manifest.loot.base = 5000;
    const auto things_on = [](const Floor& floor) {
        return floor.items.size() + floor.monsters.size();
    };
    const Floor deep = must(generate_floor(project, 500, 1));
    EXPECT_GT(deep.monsters.size(), things_on(deep) / 3);
    EXPECT_GT(deep.items.size(), things_on(deep) / 3);

    project.manifest.danger = {.base = 4, .linear = 0, .quadratic = 0};
    const Floor calm = must(generate_floor(project, 500, 1));
    EXPECT_EQ(calm.danger_spent, 4);
    EXPECT_EQ(things_on(calm), things_on(deep));
}

TEST_F(Generator, PaysForTheMonstersThatARoomNames) {
    write("rooms/lair.room", "name lair\nweight 50\nmark O ogre\ngrid\n##+##\n#.O.#\n#...#\n#####");
    const Project project = load();
    for (int seed = 0; seed < 10; ++seed) {
        const Floor floor = must(generate_floor(project, 1, seed));
        test::expect_sound(floor, project);
        EXPECT_EQ(std::ranges::count(floor.monsters, "ogre", &Spawn::id), 1);
    }
}

TEST_F(Generator, LeavesOutABrokenRoomAndSaysSo) {
    write("rooms/cell.room", "name cell\nweight 100\ngrid\n###\n#m#\n###");
    Project project = load();
    const Floor floor = must(generate_floor(project, 1, 1));
    test::expect_sound(floor, project);
    EXPECT_THAT(floor.notes, testing::ElementsAre(testing::HasSubstr("'cell' has no door")));

    project.rooms.resize(1);
    EXPECT_THAT(test::error_of(generate_floor(project, 1, 1)),
                testing::HasSubstr("depth 1 has no room"));
    EXPECT_THAT(test::error_of(generate_floor(project, 0, 1)), testing::HasSubstr("no depth 0"));
}

TEST_F(Generator, FurnishesEveryMarkOfARoomAlone) {
    const Project project = load();
    const Floor floor = must(furnish_room(project, project.rooms[0], 1));
    EXPECT_EQ(floor.cells.size(), IVec2(12, 9));
    EXPECT_EQ(floor.monsters.size(), 3U);
    EXPECT_EQ(floor.items, std::vector({Spawn{"knife", {9, 2}}}));
    EXPECT_EQ(floor.props, std::vector({Spawn{"crate", {4, 3}}}));
    EXPECT_GT(test::steps_from_start(floor)[floor.exit], 4);
}

TEST_F(Generator, TheExitOfARoomAloneIsInTheOpen) {
    write("rooms/a.room", "name a\ngrid\n########\n#......#\n#......#\n#......+\n########");
    const Project project = load();
    EXPECT_EQ(must(furnish_room(project, project.rooms[0], 1)).exit, IVec2(6, 3));
}

}  // namespace
}  // namespace loam
