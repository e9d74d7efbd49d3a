#include "jumps.hpp"
#include "search.hpp"

#include <loam/path/pathfinder.hpp>

#include <algorithm>
#include <numbers>

namespace loam {

using namespace detail;

namespace {

/// Fine enough that few cells are visited twice, and coarse enough that few buckets are empty.
constexpr Effort astar_grain = straight_effort / 64;

/// The effort to the goal if nothing were in the way, and every cell had the given cost.
class OpenGround {
public:
    OpenGround(IVec2 goal, Neighbours neighbours, Effort cost)
        : goal_(goal), straight_(cost * straight_effort),
          sideways_(neighbours == Neighbours::four ? straight_
                                                   : cost * diagonal_effort - straight_) {}

    Effort operator()(IVec2 cell) const {
        const auto x = static_cast<Effort>(std::abs(goal_.x - cell.x));
        const auto y = static_cast<Effort>(std::abs(goal_.y - cell.y));
        return std::max(x, y) * straight_ + std::min(x, y) * sideways_;
    }

private:
    IVec2 goal_;
    Effort straight_;
    Effort sideways_;
};

/// One query between two connected cells. Each search leaves the way in `efforts`.
struct PathQuery {
    const PathGrid& grid;
    EffortMap& efforts;
    BucketQueue& queue;
    IVec2 start;
    IVec2 goal;

    template <class Estimate, class GoOn>
    void run(Search<Estimate>& search, const GoOn& go_on) const {
        search.reach(start, 0, 0);
        search.run([&, goal = goal](IVec2 cell, Effort effort, unsigned exits) {
            if (cell == goal)
                search.limit_to(effort);
            else
                go_on(cell, effort, exits);
        });
    }

    template <class Estimate>
    void run_by_steps(Estimate estimate) const {
        Search search(grid, efforts, queue, estimate);
        run(search, [&](IVec2 cell, Effort effort, unsigned exits) {
            search.step_from(cell, effort, exits);
        });
    }

    void dijkstra() const {
        restart_for_dijkstra(queue, GridReader(grid));
        run_by_steps(NoEstimate{});
    }

    void astar() const {
        const GridReader reader(grid);
        const OpenGround estimate(goal, grid.neighbours(), reader.cheapest());
        queue.restart(reader.cell_count(), estimate(start), 2 * diagonal_effort * reader.dearest(),
                      astar_grain * reader.cheapest());
        run_by_steps(estimate);
    }

    void jps() const {
        const OpenGround estimate(goal, Neighbours::eight, 1);
        Search search(grid, efforts, queue, estimate);
        queue.restart(search.grid().cell_count(), estimate(start), Jumps<OpenGround>::greatest_rise,
                      astar_grain);
        run(search, Jumps(search, goal));
    }

    void breadth_first() const {
        Search search(grid, efforts, queue, NoEstimate{});
        queue.restart(search.grid().cell_count(), 0, 1, 1);
        // Exits are pruned by length, which does not count here, so it tries them all.
        run(search, [&](IVec2 cell, Effort steps, unsigned /*exits*/) {
            for (unsigned step = 0; step < 8; ++step)
                if ((search.grid()[cell].exits & only(step)) != 0)
                    search.reach(cell + grid_steps[step], steps + 1, step);
        });
    }

    /// Walks back from the goal. A jump passes cells that hold nothing, or a worse way, so there it
    /// keeps its direction.
    void retrace(bool jumped, std::vector<IVec2>& cells) const {
        Effort effort = efforts.effort(goal);
        unsigned step = 0;
        for (IVec2 cell = goal; cell != start; cell -= grid_steps[step]) {
            cells.push_back(cell);
            if (!jumped || efforts.effort(cell) == effort) step = efforts.step(cell);
            effort -= 2 * half_step(step);
        }
        cells.push_back(start);
        std::reverse(cells.begin(), cells.end());
    }
};

}  // namespace

GridPath Pathfinder::find(const PathGrid& grid, IVec2 start, IVec2 goal, PathOptions options) {
    if (options.or_nearest) goal = grid.nearest_reachable(start, goal).value_or(goal);
    if (!grid.connected(start, goal)) return {};

    const GridReader reader(grid);
    PathAlgorithm algorithm = options.algorithm;
    if (algorithm == PathAlgorithm::jps && !reader.allows_jumps()) algorithm = PathAlgorithm::astar;

    const PathQuery query{grid, efforts_, queue_, start, goal};
    switch (algorithm) {
    case PathAlgorithm::jps: query.jps(); break;
    case PathAlgorithm::astar: query.astar(); break;
    case PathAlgorithm::dijkstra: query.dijkstra(); break;
    case PathAlgorithm::breadth_first: query.breadth_first(); break;
    }

    cells_.clear();
    cells_.reserve(reader.cell_count());
    query.retrace(algorithm == PathAlgorithm::jps, cells_);
    return measure_path(grid, cells_);
}

GridPath measure_path(const PathGrid& grid, std::span<const IVec2> cells) {
    // Counting each kind of step leaves one rounding, however long the way.
    struct Tally {
        double steps = 0;
        double costs = 0;
    } straight, diagonal;
    for (std::size_t at = 1; at < cells.size(); ++at) {
        const IVec2 from = cells[at - 1];
        const IVec2 to = cells[at];
        Tally& tally = from.x != to.x && from.y != to.y ? diagonal : straight;
        tally.steps += 1;
        tally.costs += grid.cost(from) + grid.cost(to);
    }
    return {.cells = cells,
            .length = straight.steps + diagonal.steps * std::numbers::sqrt2,
            .cost = (straight.costs + diagonal.costs * std::numbers::sqrt2) / 2};
}

}  // namespace loam
