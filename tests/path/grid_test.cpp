#include "maps.hpp"

#include <loam/path/pathfinder.hpp>

#include <gmock/gmock.h>

namespace loam::test {
namespace {

TEST(PathGrid, ReadsASolidGridAndItsChanges) {
    std::array<SolidCell, 4> cells{{{}, SolidCell::wall(), {.cost = 7}, {.opaque = true}}};
    const SolidsFrom solids({.size = {4, 1}}, [&](IVec2 cell) { return cells.at(cell.x); });
    PathGrid grid(solids);
    const auto costs = [&] {
        return std::array{grid.cost({0, 0}), grid.cost({1, 0}), grid.cost({2, 0}),
                          grid.cost({3, 0})};
    };
    EXPECT_THAT(costs(), testing::ElementsAre(1, PathGrid::blocked, 7, 1));
    EXPECT_FALSE(grid.connected({0, 0}, {3, 0}));

    cells.fill({.cost = 2});
    grid.update(solids, {{-5, -5}, {7, 20}});
    EXPECT_THAT(costs(), testing::ElementsAre(2, 2, 7, 1));
    EXPECT_TRUE(grid.connected({0, 0}, {3, 0}));
}

TEST(PathGrid, OneCellPartsAndJoinsFourRegions) {
    PathGrid grid = drawn({"#.#", "...", "#.#"});
    const std::array arms{IVec2{1, 0}, IVec2{0, 1}, IVec2{2, 1}, IVec2{1, 2}};
    for (const int cost : {PathGrid::blocked, 1}) {
        grid.set_cost({1, 1}, cost);
        for (const IVec2 a : arms)
            for (const IVec2 b : arms) EXPECT_EQ(grid.connected(a, b), a == b || cost == 1);
    }
}

TEST(PathGrid, RegionsFollowChanges) {
    for (int seed = 0; seed < 30; ++seed) {
        Random random(seed);
        PathGrid grid = random_grid(random, any_cell(random, {9, 9}) + 1);
        const std::vector<IVec2> cells = cells_of(grid.size());
        for (int change = 0; change < 100; ++change) {
            grid.set_cost(random.pick(cells), random.chance(0.45F) ? PathGrid::blocked : 1);
            const IVec2 start = random.pick(cells);
            const PlainDijkstra best(grid, {start}, true);
            for (const IVec2 cell : cells)
                ASSERT_EQ(grid.connected(start, cell), best[cell] != no_way) << seed;
        }
    }
}

TEST(PathGrid, AChangedGridGivesTheWaysOfAFreshOne) {
    Random random(5);
    PathGrid grid({16, 16}, [](IVec2) { return 2; });
    Pathfinder finder;
    Pathfinder other;
    for (int change = 0; change < 150; ++change) {
        // A passing road takes away the jumps and lowers the estimate, and gives both back.
        const IVec2 cell = any_cell(random, grid.size());
        grid.set_cost(cell, 1);
        grid.set_cost(cell, random.chance(0.3F) ? PathGrid::blocked : 2);

        const PathGrid fresh(grid.size(), [&](IVec2 at) { return grid.cost(at); });
        const IVec2 start = any_cell(random, grid.size());
        const IVec2 goal = any_cell(random, grid.size());
        ASSERT_TRUE(std::ranges::equal(finder.find(grid, start, goal).cells,
                                       other.find(fresh, start, goal).cells));
    }
}

TEST(PathGrid, NearestCellsAreTheNearest) {
    for (int seed = 0; seed < 200; ++seed) {
        Random random(seed);
        const PathGrid grid = random_grid(random, any_cell(random, {12, 12}) + 1);
        const IVec2 start = any_cell(random, grid.size());
        const IVec2 target = any_cell(random, grid.size() + 10) - 5;
        const auto gap = [&](IVec2 cell) { return dot(Vec2(cell - target), Vec2(cell - target)); };
        std::optional<IVec2> passable;
        std::optional<IVec2> reachable;
        for (const IVec2 cell : cells_of(grid.size())) {
            if (grid.passable(cell) && (!passable || gap(cell) < gap(*passable))) passable = cell;
            if (grid.connected(start, cell) && (!reachable || gap(cell) < gap(*reachable)))
                reachable = cell;
        }
        EXPECT_EQ(grid.nearest_passable(target), passable) << seed;
        EXPECT_EQ(grid.nearest_reachable(start, target), reachable) << seed;
    }
    EXPECT_EQ(drawn({"..", ".#"}).nearest_passable({std::numeric_limits<int>::max(), 1}),
              (IVec2{1, 0}));
}

TEST(PathGridDeathTest, NamesMistakes) {
    PathGrid grid = drawn({".."});
    EXPECT_DEATH(grid.set_cost({2, 0}, 1), "outside a 2x1 PathGrid");
    EXPECT_DEATH(grid.set_cost({0, 0}, 256), "cannot cost 256");
    EXPECT_DEATH(PathGrid({1, 1}, [](IVec2) { return -1; }), "cannot cost -1");
    EXPECT_DEATH(PathGrid({1 << 16, 1 << 16}, [](IVec2) { return 1; }), "cannot be 65536x65536");
}

}  // namespace
}  // namespace loam::test
