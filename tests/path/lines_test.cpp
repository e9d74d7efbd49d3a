#include "maps.hpp"
#include "support/allocations.hpp"

#include <loam/path/pathfinder.hpp>
#include <loam/path/sight.hpp>
#include <loam/path/smoothing.hpp>

#include <gmock/gmock.h>

#include <cmath>

namespace loam::test {
namespace {

using testing::ElementsAre;

/// Clips the line to every cell in turn.
double clipped_cost(const PathGrid& grid, IVec2 from, IVec2 to) {
    const IVec2 gap = to - from;
    const IRect box = IRect::from_corners(from, to);
    double sum = 0;
    for (const IVec2 within : cells_of(box.size + 1)) {
        const IVec2 cell = box.position + within;
        double enter = 0;
        double leave = 1;
        for (const int axis : {0, 1}) {
            if (gap[axis] == 0) continue;
            const double middle = 1.0 * (cell[axis] - from[axis]) / gap[axis];
            enter = std::max(enter, middle - 0.5 / std::abs(gap[axis]));
            leave = std::min(leave, middle + 0.5 / std::abs(gap[axis]));
        }
        if (enter > leave + 1e-9) continue;
        if (!grid.passable(cell)) return no_way;
        sum += (leave - enter) * grid.cost(cell);
    }
    return sum * std::hypot(gap.x, gap.y);
}

std::vector<IVec2> smoothed(const PathGrid& grid, IVec2 start, IVec2 goal) {
    std::vector<IVec2> waypoints{{-1, -1}};
    smooth_path(grid, Pathfinder().find(grid, start, goal).cells, waypoints);
    return waypoints;
}

TEST(Smoothing, AStraightLineCostsWhatItCrosses) {
    for (int seed = 0; seed < 60; ++seed) {
        Random random(seed);
        const PathGrid grid = random_grid(random, {12, 12});
        for (int line = 0; line < 30; ++line) {
            const IVec2 from = any_cell(random, grid.size() + 1);
            const IVec2 to = any_cell(random, grid.size() + 1);
            const double expected = clipped_cost(grid, from, to);
            const std::optional<double> cost = straight_cost(grid, from, to);
            EXPECT_NEAR(cost.value_or(-1), expected == no_way ? -1 : expected, 1e-6) << seed;
            EXPECT_EQ(cost, straight_cost(grid, to, from));
        }
    }
}

TEST(Smoothing, TouchesNoWallAndCostsNoMore) {
    Pathfinder finder;
    std::vector<IVec2> waypoints;
    for (int seed = 0; seed < 150; ++seed) {
        Random random(seed);
        const PathGrid grid = random_grid(random, {16, 16});
        const IVec2 start = any_cell(random, grid.size());
        const GridPath path = finder.find(grid, start, any_cell(random, grid.size()));
        smooth_path(grid, path.cells, waypoints);
        ASSERT_EQ(waypoints.empty(), !path);
        if (!path) continue;
        EXPECT_EQ(waypoints.front(), start);
        EXPECT_EQ(waypoints.back(), path.cells.back());
        double cost = 0;
        for (std::size_t at = 1; at < waypoints.size(); ++at)
            cost += clipped_cost(grid, waypoints[at - 1], waypoints[at]);
        EXPECT_LE(cost, path.cost + 1e-6) << seed;
    }
}

TEST(Smoothing, CrossesOpenGroundAndKeepsToARoad) {
    EXPECT_THAT(smoothed(PathGrid({90, 90}, [](IVec2) { return 3; }), {0, 0}, {89, 37}),
                ElementsAre(IVec2{0, 0}, IVec2{89, 37}));
    EXPECT_THAT(
        smoothed(drawn({".999.", ".999.", "....."}), {0, 0}, {4, 0}),
        ElementsAre(IVec2{0, 0}, IVec2{0, 1}, IVec2{1, 2}, IVec2{3, 2}, IVec2{4, 1}, IVec2{4, 0}));
    EXPECT_THAT(smoothed(drawn({"."}), {0, 0}, {0, 0}), ElementsAre(IVec2{0, 0}));
}

auto walls_of(const PathGrid& grid) {
    return SolidsFrom({.size = grid.size()}, [&grid](IVec2 cell) {
        return grid.passable(cell) ? SolidCell{} : SolidCell::wall();
    });
}

/// A picture with 'o' for each cell in view.
std::vector<std::string> view(const SolidGrid& solids, IVec2 eye, float radius) {
    const IVec2 size = solids.frame().size;
    std::vector<std::string> rows(size.y, std::string(size.x, ' '));
    field_of_view(solids, eye, radius, [&](IVec2 cell) { rows.at(cell.y).at(cell.x) = 'o'; });
    return rows;
}

TEST(Sight, IsSymmetricAndAgreesWithTheFieldOfView) {
    for (int seed = 0; seed < 100; ++seed) {
        Random random(seed);
        const PathGrid grid = random_grid(random, any_cell(random, {20, 20}) + 1);
        const auto walls = walls_of(grid);
        const IVec2 eye = any_cell(random, grid.size());
        const auto radius = static_cast<float>(random.integer(0, 30));
        const std::vector<std::string> seen = view(walls, eye, radius);
        for (const IVec2 cell : cells_of(grid.size())) {
            const bool clear = line_of_sight(walls, eye, cell);
            ASSERT_EQ(clear, line_of_sight(walls, cell, eye)) << seed;
            const bool expected = clear && distance(Vec2(eye), Vec2(cell)) <= radius;
            // A wall also shows when its centre does not.
            if (!expected && !grid.passable(cell)) continue;
            ASSERT_EQ(seen[cell.y][cell.x] == 'o', expected) << seed;
        }
    }
}

TEST(Sight, ShowsARoomsWallsAndNothingBehindThem) {
    const PathGrid grid = drawn({"#######.",  //
                                 "#.....#.",  //
                                 "#.....#.",  //
                                 "#######."});
    EXPECT_THAT(view(walls_of(grid), {1, 1}, std::numeric_limits<float>::infinity()),
                testing::Each("ooooooo "));
}

TEST(Sight, APillarCastsAWideningShadow) {
    const PathGrid grid = drawn({"......", ".#....", "......"});
    EXPECT_THAT(view(walls_of(grid), {0, 1}, 9), ElementsAre("ooo   ", "oo    ", "ooo   "));
}

TEST(Sight, PassesWindowsButNotSmokeOrTheEdge) {
    const SolidsFrom solids({.size = {5, 1}}, [](IVec2 cell) {
        return SolidCell{.box = {{}, {cell.x == 1, 1}}, .opaque = cell.x == 3};
    });
    EXPECT_TRUE(line_of_sight(solids, {0, 0}, {3, 0}));
    EXPECT_FALSE(line_of_sight(solids, {0, 0}, {4, 0}));
    EXPECT_FALSE(line_of_sight(solids, {0, 0}, {-1, 0}));
    EXPECT_THAT(view(solids, {-1, 0}, 9), ElementsAre("     "));

    int seen = 0;
    EXPECT_EQ(count_allocations([&] { field_of_view(solids, {}, 9, [&](IVec2) { ++seen; }); }), 0);
    EXPECT_EQ(seen, 4);
}

}  // namespace
}  // namespace loam::test
