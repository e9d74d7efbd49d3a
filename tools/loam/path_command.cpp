#include "path_command.hpp"

#include "moving_ai.hpp"
#include "output.hpp"

#include <loam/path/flow_field.hpp>
#include <loam/path/pathfinder.hpp>

namespace loam::tool {
namespace {

/// Finds ways by the algorithm of that name.
class Solver {
public:
    Solver(const PathGrid& grid, std::string_view algorithm) : grid_(grid), algorithm_(algorithm) {}

    GridPath solve(const Scenario& scenario) {
        if (algorithm_ == "flow") return follow_flow(scenario);
        PathOptions options{.algorithm = PathAlgorithm::jps};
        if (algorithm_ == "astar") options.algorithm = PathAlgorithm::astar;
        if (algorithm_ == "dijkstra") options.algorithm = PathAlgorithm::dijkstra;
        return finder_.find(grid_, scenario.start, scenario.goal, options);
    }

private:
    /// The walk is measured, since a field's distances are only floats.
    GridPath follow_flow(const Scenario& scenario) {
        if (!grid_.connected(scenario.start, scenario.goal)) return {};
        field_.compute(grid_, {&scenario.goal, 1});
        walk_.assign(1, scenario.start);
        while (walk_.back() != scenario.goal)
            walk_.push_back(walk_.back() + field_.direction(walk_.back()));
        return measure_path(grid_, walk_);
    }

    const PathGrid& grid_;
    std::string_view algorithm_;
    Pathfinder finder_;
    FlowField field_;
    std::vector<IVec2> walk_;
};

}  // namespace

Result<> perform(const SolveScenarios& request) {
    const Result<PathGrid> grid = read_moving_ai_map(request.map);
    if (!grid) return fail(grid.error());
    const Result<std::vector<Scenario>> scenarios = read_scenarios(request.scenarios, grid->size());
    if (!scenarios) return fail(scenarios.error());

    Solver solver(*grid, request.algorithm);
    std::string lengths;
    for (const Scenario& scenario : *scenarios) {
        const GridPath path = solver.solve(scenario);
        lengths += path ? format_text("{:.6f}\n", path.length) : "inf\n";
    }
    return show(lengths);
}

}  // namespace loam::tool
