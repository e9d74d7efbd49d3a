#pragma once

#include <loam/core/result.hpp>

#include <string>

namespace loam::tool {

/// Prints the length of the shortest way for each scenario, or "inf" if there is none.
struct SolveScenarios {
    std::string map;
    std::string scenarios;
    std::string algorithm = "jps";  ///< astar, dijkstra, jps or flow.
};

[[nodiscard]] Result<> perform(const SolveScenarios& request);

}  // namespace loam::tool
