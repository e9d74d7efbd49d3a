#pragma once

// The maps and scenarios of the Moving AI Lab's pathfinding benchmarks.

#include <loam/core/result.hpp>
#include <loam/path/path_grid.hpp>

#include <string>
#include <vector>

namespace loam::tool {

struct Scenario {
    IVec2 start;
    IVec2 goal;
};

/// '.', 'G' and 'S' are passable; '@', 'O', 'T' and 'W' are not.
[[nodiscard]] Result<PathGrid> read_moving_ai_map(const std::string& path);

/// Each must be for a map of this size, and lie inside it.
[[nodiscard]] Result<std::vector<Scenario>> read_scenarios(const std::string& path, IVec2 map_size);

}  // namespace loam::tool
