#include "maps.hpp"
#include "support/allocations.hpp"

#include <loam/path/flow_field.hpp>
#include <loam/path/pathfinder.hpp>

#include <gmock/gmock.h>

#include <thread>

namespace loam::test {
namespace {

using enum PathAlgorithm;
constexpr std::array algorithms{jps, astar, dijkstra, breadth_first};

std::vector<IVec2> copy_of(const GridPath& path) {
    return {path.cells.begin(), path.cells.end()};
}

void expect_best_way(const PathGrid& grid, const GridPath& path, IVec2 start, IVec2 goal,
                     double best, bool in_steps) {
    ASSERT_EQ(static_cast<bool>(path), best != no_way);
    if (!path) return;
    EXPECT_EQ(path.cells.front(), start);
    EXPECT_EQ(path.cells.back(), goal);
    double walked = 0;
    for (std::size_t at = 1; at < path.cells.size(); ++at)
        walked += step_cost(grid, path.cells[at - 1], path.cells[at]);
    EXPECT_NEAR(path.cost, walked, 1e-6);
    EXPECT_NEAR(in_steps ? static_cast<double>(path.cells.size() - 1) : walked, best, best * 1e-7);
}

void expect_best_ways(Pathfinder& finder, const PathGrid& grid, Random& random) {
    const IVec2 start = grid.nearest_passable(any_cell(random, grid.size())).value_or(IVec2{});
    const PlainDijkstra costs(grid, {start});
    const PlainDijkstra steps(grid, {start}, true);
    for (int trip = 0; trip < 4; ++trip) {
        const IVec2 goal = any_cell(random, grid.size());
        for (const PathAlgorithm algorithm : algorithms) {
            SCOPED_TRACE(static_cast<int>(algorithm));
            const bool in_steps = algorithm == breadth_first;
            expect_best_way(grid, finder.find(grid, start, goal, {.algorithm = algorithm}), start,
                            goal, (in_steps ? steps : costs)[goal], in_steps);
        }
    }
}

bool same_fields(const FlowField& a, const FlowField& b) {
    return std::ranges::all_of(cells_of(a.size()), [&](IVec2 cell) {
        return a.distance(cell) == b.distance(cell) && a.direction(cell) == b.direction(cell);
    });
}

TEST(Pathfinder, AgreesWithAPlainDijkstra) {
    Pathfinder finder;
    for (int seed = 0; seed < 120; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        expect_best_ways(finder, random_grid(random, any_cell(random, {24, 24}) + 1), random);
    }
}

TEST(Pathfinder, JumpsFarInEveryDirection) {
    Pathfinder finder;
    for (int seed = 0; seed < 8; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const IVec2 size = seed % 2 == 0 ? IVec2{150, 20} : IVec2{20, 150};
        expect_best_ways(finder, PathGrid(size, [&](IVec2) { return !random.chance(0.004F); }),
                         random);
    }
}

TEST(Pathfinder, NeverCutsACorner) {
    Pathfinder finder;
    EXPECT_THAT(copy_of(finder.find(drawn({".#", ".."}), {0, 0}, {1, 1})),
                testing::ElementsAre(IVec2{0, 0}, IVec2{0, 1}, IVec2{1, 1}));
    EXPECT_FALSE(finder.find(drawn({".#", "#."}), {0, 0}, {1, 1}));
}

TEST(Pathfinder, TakesTheRoadUnlessItCountsSteps) {
    const PathGrid grid = drawn({".999.", "....."}, Neighbours::four);
    Pathfinder finder;
    EXPECT_EQ(finder.find(grid, {0, 0}, {4, 0}).length, 6);
    const GridPath direct = finder.find(grid, {0, 0}, {4, 0}, {.algorithm = breadth_first});
    EXPECT_EQ(direct.length, 4);
    EXPECT_EQ(direct.cost, 28);
}

TEST(Pathfinder, AnswersForAnyEnds) {
    const PathGrid grid = drawn({"..#."});
    Pathfinder finder;
    EXPECT_THAT(copy_of(finder.find(grid, {1, 0}, {1, 0})), testing::ElementsAre(IVec2{1, 0}));
    for (const IVec2 beyond : {IVec2{2, 0}, IVec2{3, 0}, IVec2{900, -900}}) {
        EXPECT_FALSE(finder.find(grid, {0, 0}, beyond));
        EXPECT_FALSE(finder.find(grid, beyond, {0, 0}));
        EXPECT_THAT(copy_of(finder.find(grid, {0, 0}, beyond, {.or_nearest = true})),
                    testing::ElementsAre(IVec2{0, 0}, IVec2{1, 0}));
    }
    EXPECT_FALSE(finder.find(grid, {2, 0}, {0, 0}, {.or_nearest = true}));
    EXPECT_FALSE(finder.find(PathGrid(), {}, {}, {.or_nearest = true}));
}

TEST(Pathfinder, ResultsDoNotDependOnEarlierSearches) {
    Pathfinder used;
    for (int seed = 0; seed < 60; ++seed) {
        Random random(seed);
        const PathGrid grid = random_grid(random, any_cell(random, {20, 20}) + 1);
        const IVec2 start = any_cell(random, grid.size());
        const IVec2 goal = any_cell(random, grid.size());
        const PathOptions options{.algorithm = random.pick(algorithms)};
        EXPECT_EQ(copy_of(used.find(grid, start, goal, options)),
                  copy_of(Pathfinder().find(grid, start, goal, options)));
    }
}

TEST(Pathfinder, QueriesDoNotAllocate) {
    Random random(1);
    PathGrid grid({40, 40}, [&](IVec2 cell) { return cell.y == 0 || !random.chance(0.2F); });
    Pathfinder finder;
    FlowField field;
    // The shortest of queries prepares them for the longest.
    ASSERT_TRUE(finder.find(grid, {0, 0}, {0, 0}));
    field.compute(grid, {});

    double total = 0;
    EXPECT_EQ(count_allocations([&] {
                  for (int round = 0; round < 20; ++round) {
                      const IVec2 goal = any_cell(random, grid.size());
                      grid.set_cost({goal.x, 20}, round % 3);
                      for (const PathAlgorithm algorithm : algorithms)
                          total += finder.find(grid, {}, goal, {algorithm, true}).length;
                      field.compute(grid, {&goal, 1});
                  }
              }),
              0);
    EXPECT_GT(total, 1000);
}

void expect_flow_to_goals(const FlowField& field, const PathGrid& grid, const PlainDijkstra& best,
                          double furthest) {
    for (const IVec2 cell : cells_of(grid.size())) {
        const IVec2 step = field.direction(cell);
        ASSERT_EQ(field.reaches(cell), best[cell] != no_way && best[cell] <= furthest);
        ASSERT_EQ(step == IVec2{}, !field.reaches(cell) || best[cell] == 0);
        if (!field.reaches(cell)) continue;
        ASSERT_NEAR(field.distance(cell), best[cell], best[cell] * 1e-6);
        if (step == IVec2{}) continue;
        ASSERT_NEAR(step_cost(grid, cell, cell + step) + best[cell + step], best[cell], 1e-4);
    }
}

TEST(FlowField, AgreesWithAPlainDijkstraWhateverTheOrderOfGoals) {
    FlowField field;
    for (int seed = 0; seed < 100; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed);
        const PathGrid grid = random_grid(random, any_cell(random, {22, 22}) + 1);
        std::vector<IVec2> goals(random.index(6));
        for (IVec2& goal : goals) goal = any_cell(random, grid.size() + 1);
        FlowOptions options;
        if (seed % 2 == 0) options.max_distance = static_cast<float>(random.integer(0, 20));

        field.compute(grid, goals, options);
        expect_flow_to_goals(field, grid, PlainDijkstra(grid, goals), options.max_distance);

        std::ranges::reverse(goals);
        FlowField fresh;
        fresh.compute(grid, goals, options);
        EXPECT_TRUE(same_fields(field, fresh));
    }
}

TEST(FlowField, AnswersForAnyCell) {
    FlowField field;
    EXPECT_FALSE(field.reaches({0, 0}));
    field.compute(drawn({"..#", "..."}), std::array{IVec2{0, 0}});
    EXPECT_NEAR(distance(field.heading({1, 1}), normalized({-1, -1})), 0, 1e-6);
    EXPECT_EQ(field.heading({0, 1}), (Vec2{0, -1}));
    for (const IVec2 cell : {IVec2{2, 0}, IVec2{-1, 1}, IVec2{0, 2}}) {
        EXPECT_EQ(field.distance(cell), no_way);
        EXPECT_EQ(field.heading(cell), Vec2{});
    }
}

TEST(FlowField, NothingOldReturnsWhenStampsWrap) {
    const PathGrid grid = drawn({".#."});
    FlowField field;
    field.compute(grid, std::array{IVec2{2, 0}});
    // A stamp has 14 bits.
    for (int round = 0; round < 20'000; ++round) {
        field.compute(grid, std::array{IVec2{0, 0}});
        ASSERT_TRUE(field.reaches({0, 0}) && !field.reaches({2, 0})) << round;
    }
}

TEST(FlowField, StaysWithinItsMemoryWhenMostCellsAreQueuedAgainAndAgain) {
    // A marsh cell is reached by a diagonal, and then more cheaply, long before its turn comes.
    const PathGrid grid({60, 60},
                        [](IVec2 cell) { return cell.x == 0 || cell.y % 3 == 1 ? 1 : 255; });
    const std::vector goals{IVec2{0, 0}};
    FlowField field;
    field.compute(grid, {});
    EXPECT_EQ(count_allocations([&] { field.compute(grid, goals); }), 0);
    expect_flow_to_goals(field, grid, PlainDijkstra(grid, goals), no_way);
}

TEST(FlowField, AddsUpTheLongestAndDearestWays) {
    const PathGrid grid({4000, 1}, [](IVec2) { return PathGrid::max_cost; });
    FlowField field;
    field.compute(grid, std::array{IVec2{0, 0}});
    EXPECT_FLOAT_EQ(field.distance({3999, 0}), 3999 * 255);  // More than 32 bits of effort.
}

TEST(FlowField, ThreadsShareAGridAndAField) {
    Random random(3);
    const PathGrid grid({30, 30}, [&](IVec2) { return random.integer(1, 4); });
    const std::array goals{IVec2{3, 4}, IVec2{20, 25}};
    FlowField shared;
    shared.compute(grid, goals);
    const auto work = [&] {
        FlowField own;
        own.compute(grid, goals);
        EXPECT_TRUE(same_fields(own, shared));
        EXPECT_NEAR(Pathfinder().find(grid, {}, goals[0]).cost, shared.distance({}), 1e-4);
    };
    const std::jthread other(work);
    work();
}

}  // namespace
}  // namespace loam::test
