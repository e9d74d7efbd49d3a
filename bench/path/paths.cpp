#include "boost_paths.hpp"
#include "compare.hpp"

#include <loam/core/grid.hpp>
#include <loam/core/random.hpp>
#include <loam/path/flow_field.hpp>
#include <loam/path/pathfinder.hpp>

#include <cmath>

namespace loam::bench {
namespace {

constexpr int side = 512;
constexpr int path_rounds = 5;
using Costs = Grid<std::uint8_t>;

IVec2 any_cell(Random& random) {
    return {random.integer(0, side - 1), random.integer(0, side - 1)};
}

PathGrid grid_of(const Costs& costs) {
    return {costs.size(), [&](IVec2 cell) { return costs[cell]; }};
}

/// Rooms 16 cells a side. Four walls in five have a door.
Costs rooms() {
    constexpr int room = 16;
    Random random(1, "rooms");
    Costs costs({side, side}, 1);
    for (int y = 0; y < side; y += room)
        for (int x = 0; x < side; x += room)
            for (const IVec2 along : {IVec2{1, 0}, IVec2{0, 1}}) {
                const int door = random.chance(0.8F) ? random.integer(1, room - 1) : -1;
                for (int at = 0; at < room; ++at) costs[IVec2{x, y} + along * at] = at == door;
            }
    return costs;
}

void scatter_discs(Costs& costs, Random& random, int count, int largest, std::uint8_t cost) {
    for (; count > 0; --count) {
        const IVec2 center = any_cell(random);
        const int radius = random.integer(largest / 4, largest);
        for (int y = -radius; y <= radius; ++y)
            for (int x = -radius; x <= radius; ++x)
                if (x * x + y * y <= radius * radius && costs.contains(center + IVec2{x, y}))
                    costs[center + IVec2{x, y}] = cost;
    }
}

/// Open land with lakes, which run together into bays, and boulders.
Costs outdoors(std::uint8_t ground = 1) {
    Random random(1, "outdoors");
    Costs costs({side, side}, ground);
    scatter_discs(costs, random, 70, 32, PathGrid::blocked);
    scatter_discs(costs, random, 300, 4, PathGrid::blocked);
    return costs;
}

/// The same, at three times the cost of the roads that cross it, and with marshes.
Costs outdoors_with_roads() {
    Random random(1, "marshes");
    Costs costs = outdoors(3);
    scatter_discs(costs, random, 100, 16, 8);
    for (int road = 32; road < side; road += 64)
        for (int at = 0; at < side; ++at) costs[{road, at}] = costs[{at, road}] = 1;
    return costs;
}

struct Trip {
    IVec2 start;
    IVec2 goal;
    double baseline_cost = 0;
    double cost = 0;
};

/// Between connected cells that are at least three quarters of a side apart.
std::vector<Trip> long_trips(const PathGrid& grid) {
    Random random(1, "trips");
    std::vector<Trip> trips;
    while (trips.size() < 16) {
        const Trip trip{any_cell(random), any_cell(random)};
        if (grid.connected(trip.start, trip.goal) &&
            distance(Vec2(trip.start), Vec2(trip.goal)) >= 0.75F * side)
            trips.push_back(trip);
    }
    return trips;
}

/// For one query, on average.
Result<Times> time_queries(const PathGrid& grid, PathAlgorithm algorithm) {
    std::vector<Trip> trips = long_trips(grid);
    BoostPaths boost(grid);
    Pathfinder finder;
    const auto mean_time = [&](const auto& query) {
        return milliseconds_of([&] {
                   for (Trip& trip : trips) query(trip);
               }) /
               static_cast<double>(trips.size());
    };
    const auto by_boost = [&](Trip& trip) {
        trip.baseline_cost = boost.astar(trip.start, trip.goal);
    };
    const auto by_loam = [&](Trip& trip) {
        trip.cost = finder.find(grid, trip.start, trip.goal, {.algorithm = algorithm}).cost;
    };
    Times times = interleave(
        path_rounds, [&] { return mean_time(by_boost); }, [&] { return mean_time(by_loam); });

    for (const Trip& trip : trips)
        if (std::abs(trip.cost - trip.baseline_cost) > 1e-6)
            return fail("a way costs {}, and Boost's {}", trip.cost, trip.baseline_cost);
    return times;
}

Result<Times> on_both_maps(PathAlgorithm algorithm) {
    const Result<Times> inside = time_queries(grid_of(rooms()), algorithm);
    if (!inside) return fail(inside.error());
    const Result<Times> outside = time_queries(grid_of(outdoors()), algorithm);
    if (!outside) return fail(outside.error());
    return Times{.baseline = (inside->baseline + outside->baseline) / 2,
                 .loam = (inside->loam + outside->loam) / 2,
                 .note =
                     format_text("rooms {:.1f}, outdoors {:.1f}", inside->baseline / inside->loam,
                                 outside->baseline / outside->loam)};
}

Result<Times> flow_field() {
    const PathGrid grid = grid_of(outdoors_with_roads());
    Random random(1, "goals");
    std::vector<IVec2> goals;
    while (goals.size() < 64)
        if (const IVec2 cell = any_cell(random); grid.passable(cell)) goals.push_back(cell);

    BoostPaths boost(grid);
    FlowField field;
    Times times = interleave(
        3 * path_rounds, [&] { return milliseconds_of([&] { boost.flood(goals); }); },
        [&] { return milliseconds_of([&] { field.compute(grid, goals); }); });

    constexpr double no_way = 1e9;
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            if (std::abs(std::min<double>(field.distance({x, y}), no_way) -
                         std::min(boost.distance({x, y}), no_way)) > 1e-3)
                return fail("the distances of ({}, {}) differ", x, y);
    return times;
}

const Comparison astar("path.astar", "Boost.Graph's astar_search",
                       [] { return on_both_maps(PathAlgorithm::astar); });
const Comparison jps("path.jps", "Boost.Graph's astar_search",
                     [] { return on_both_maps(PathAlgorithm::jps); });
const Comparison flow("path.flow", "Boost.Graph's Dijkstra", flow_field);

}  // namespace
}  // namespace loam::bench
