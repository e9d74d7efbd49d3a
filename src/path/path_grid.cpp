#include "pruning.hpp"

#include <loam/core/assert.hpp>
#include <loam/core/limits.hpp>
#include <loam/path/path_grid.hpp>

#include <algorithm>
#include <tuple>
#include <utility>

namespace loam {

using namespace detail;

namespace {

int walking_cost(const SolidCell& cell) {
    return cell.blocks() ? PathGrid::blocked : std::max<int>(cell.cost, 1);
}

std::uint8_t checked_cost(IVec2 cell, int cost) {
    require(cost >= 0 && cost <= PathGrid::max_cost,
            "cell ({}, {}) cannot cost {}; use 1 to 255, or PathGrid::blocked", cell.x, cell.y,
            cost);
    return static_cast<std::uint8_t>(cost);
}

std::uint64_t squared_distance(IVec2 a, IVec2 b) {
    const auto x = static_cast<std::uint64_t>(std::int64_t{a.x} - b.x);
    const auto y = static_cast<std::uint64_t>(std::int64_t{a.y} - b.y);
    return x * x + y * y;
}

/// Looks in growing squares round the target. Of equally near cells it takes the first in reading
/// order.
std::optional<IVec2> nearest_where(IVec2 size, IVec2 target, FunctionRef<bool(IVec2)> wanted) {
    if (IRect{{}, size}.empty()) return std::nullopt;
    std::optional<IVec2> best;
    const auto rank = [&](IVec2 cell) {
        return std::tuple(squared_distance(cell, target), cell.y, cell.x);
    };
    const auto consider = [&](IVec2 cell) {
        if (wanted(cell) && (!best || rank(cell) < rank(*best))) best = cell;
    };

    const IVec2 center = glm::clamp(target, IVec2{}, size - 1);
    for (int ring = 0; ring < std::max(size.x, size.y); ++ring) {
        const std::uint64_t least =
            squared_distance(center, target) + squared_distance({ring, 0}, {});
        if (best && least > squared_distance(*best, target)) break;
        const IVec2 first = glm::max(center - ring, 0);
        const IVec2 last = glm::min(center + ring, size - 1);
        for (const IVec2 corner : {center - ring, center + ring}) {
            if (corner.y >= 0 && corner.y < size.y)
                for (int x = first.x; x <= last.x; ++x) consider({x, corner.y});
            if (corner.x >= 0 && corner.x < size.x)
                for (int y = first.y; y <= last.y; ++y) consider({corner.x, y});
        }
    }
    return best;
}

}  // namespace

PathGrid::PathGrid(IVec2 size, FunctionRef<int(IVec2)> cost_of, Neighbours neighbours)
    : size_(size), neighbours_(neighbours) {
    const std::int64_t count = std::int64_t{size.x} * size.y;
    require(size.x >= 0 && size.y >= 0 && count <= std::int64_t{limits::grid_cells},
            "a PathGrid cannot be {}x{}; check Grid::fits first", size.x, size.y);

    cells_.reserve(static_cast<std::size_t>(count));
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x) {
            cells_.push_back({.cost = checked_cost({x, y}, cost_of({x, y}))});
            ++cells_of_cost_[cells_.back().cost];
        }
    for (auto& stops : jump_stops_) stops.resize((cells_.size() + 63) / 64);
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x) find_exits({x, y});
    find_cost_range();
    regions_.label_all(cells_, size.x);
}

PathGrid::PathGrid(const SolidGrid& solids, Neighbours neighbours)
    : PathGrid(
          solids.frame().size, [&](IVec2 cell) { return walking_cost(solids.at(cell)); },
          neighbours) {}

void PathGrid::set_cost(IVec2 cell, int cost) {
    require(contains(cell), "cell ({}, {}) is outside a {}x{} PathGrid; check contains() first",
            cell.x, cell.y, size_.x, size_.y);
    const int before = std::exchange(cells_[index(cell)].cost, checked_cost(cell, cost));
    if (before == cost) return;

    --cells_of_cost_[before];
    ++cells_of_cost_[cost];
    if (cells_of_cost_[before] == 0 || cells_of_cost_[cost] == 1) find_cost_range();

    find_exits(cell);
    for (const IVec2 step : grid_steps)
        if (contains(cell + step)) find_exits(cell + step);
    if (before == blocked || cost == blocked) regions_.follow(cells_, index(cell));
}

void PathGrid::update(const SolidGrid& solids, IRect area) {
    area = area.intersection({{}, size_});
    for (int y = area.position.y; y < area.end().y; ++y)
        for (int x = area.position.x; x < area.end().x; ++x)
            set_cost({x, y}, walking_cost(solids.at({x, y})));
}

std::optional<IVec2> PathGrid::nearest_passable(IVec2 cell) const {
    return nearest_where(size_, cell, [&](IVec2 other) { return passable(other); });
}

std::optional<IVec2> PathGrid::nearest_reachable(IVec2 start, IVec2 goal) const {
    if (!passable(start)) return std::nullopt;
    return nearest_where(size_, goal, [&](IVec2 other) { return connected(start, other); });
}

void PathGrid::find_exits(IVec2 cell) {
    PathCell& here = cells_[index(cell)];
    const unsigned step_count = neighbours_ == Neighbours::four ? 4 : 8;
    unsigned exits = 0;
    here.even = true;
    for (unsigned step = 0; step < step_count && here.cost != blocked; ++step) {
        const unsigned sides =
            is_diagonal(step) ? only(turned(step, -1)) | only(turned(step, 1)) : 0;
        const int there = cost(cell + grid_steps[step]);
        if (there == blocked || (exits & sides) != sides) continue;
        exits |= only(step);
        here.even = here.even && there == here.cost;
    }
    here.exits = static_cast<StepSet>(exits);

    for (unsigned step = 0; step < 4; ++step) {
        const std::uint32_t at = index_along(step, cell);
        const std::uint64_t bit = std::uint64_t{1} << at % 64;
        std::uint64_t& stops = jump_stops_[step][at / 64];
        stops = onward_exits(here, step) == only(step) ? stops & ~bit : stops | bit;
    }
}

void PathGrid::find_cost_range() {
    cheapest_ = 1;
    while (cheapest_ < max_cost && cells_of_cost_[cheapest_] == 0) ++cheapest_;
    dearest_ = max_cost;
    while (dearest_ > cheapest_ && cells_of_cost_[dearest_] == 0) --dearest_;
}

}  // namespace loam
