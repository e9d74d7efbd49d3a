#include <loam/path/smoothing.hpp>

#include <algorithm>
#include <cmath>
#include <limits>

namespace loam {

std::optional<double> straight_cost(const PathGrid& grid, IVec2 from, IVec2 to) {
    if (!grid.passable(from) || !grid.passable(to)) return std::nullopt;
    const IVec2 gap = glm::abs(to - from);
    const IVec2 sign = glm::sign(to - from);

    // Time runs in units that make every crossing of a cell's side a whole number, so that a line
    // through a corner is known to be one.
    const std::int64_t half_column = std::max(gap.y, 1);
    const std::int64_t half_row = std::max(gap.x, 1);
    const std::int64_t end = 2 * half_column * half_row;
    std::int64_t next_column = gap.x > 0 ? half_column : end;
    std::int64_t next_row = gap.y > 0 ? half_row : end;

    std::int64_t time = 0;
    std::int64_t sum = 0;
    for (IVec2 cell = from; cell != to;) {
        const std::int64_t crossing = std::min(next_column, next_row);
        sum += (crossing - time) * grid.cost(cell);
        time = crossing;

        const IVec2 step{crossing == next_column ? sign.x : 0, crossing == next_row ? sign.y : 0};
        if (!grid.passable(cell + step) || !grid.passable(cell + IVec2{step.x, 0}) ||
            !grid.passable(cell + IVec2{0, step.y}))
            return std::nullopt;
        cell += step;
        if (step.x != 0) next_column += 2 * half_column;
        if (step.y != 0) next_row += 2 * half_row;
    }
    sum += (end - time) * grid.cost(to);

    const double length = std::sqrt(1.0 * gap.x * gap.x + 1.0 * gap.y * gap.y);
    return length * static_cast<double>(sum) / static_cast<double>(end);
}

void smooth_path(const PathGrid& grid, std::span<const IVec2> path, std::vector<IVec2>& waypoints) {
    waypoints.clear();
    if (path.empty()) return;
    waypoints.push_back(path.front());

    // Rounding must not break a straight run into pieces.
    constexpr double tolerance = 1 + 1e-12;
    // A leg that is blocked, as on a path from before a wall was built, is kept as it is.
    constexpr double no_way = -std::numeric_limits<double>::infinity();

    double so_far = 0;  // From the last waypoint to the cell before.
    for (std::size_t at = 1; at < path.size(); ++at) {
        const double leg = straight_cost(grid, path[at - 1], path[at]).value_or(no_way);
        const std::optional<double> direct = straight_cost(grid, waypoints.back(), path[at]);
        if (direct && *direct <= (so_far + leg) * tolerance) {
            so_far = *direct;
            continue;
        }
        if (at > 1) waypoints.push_back(path[at - 1]);
        so_far = leg;
    }
    if (path.size() > 1) waypoints.push_back(path.back());
}

}  // namespace loam
