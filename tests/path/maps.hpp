#pragma once

// Maps to search, and a plain Dijkstra to compare with.

#include <loam/core/random.hpp>
#include <loam/path/path_grid.hpp>

#include <limits>
#include <numbers>
#include <ostream>
#include <queue>
#include <string_view>

namespace glm {
inline void PrintTo(const ivec2& cell, std::ostream* out) {
    *out << '(' << cell.x << ", " << cell.y << ')';
}
}  // namespace glm

namespace loam::test {

inline constexpr double no_way = std::numeric_limits<double>::infinity();

/// '#' is blocked, '.' costs 1, and a digit costs that much.
inline PathGrid drawn(const std::vector<std::string_view>& rows,
                      Neighbours neighbours = Neighbours::eight) {
    const auto cost = [&](IVec2 cell) {
        const char letter = rows[cell.y][cell.x];
        if (letter == '#') return PathGrid::blocked;
        return letter == '.' ? 1 : letter - '0';
    };
    return {IVec2(rows[0].size(), rows.size()), cost, neighbours};
}

inline std::vector<IVec2> cells_of(IVec2 size) {
    std::vector<IVec2> cells;
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x) cells.emplace_back(x, y);
    return cells;
}

inline IVec2 any_cell(Random& random, IVec2 size) {
    return {random.integer(0, size.x - 1), random.integer(0, size.y - 1)};
}

/// From empty to choked, with one cost, patches of a few, or patches of any.
inline PathGrid random_grid(Random& random, IVec2 size) {
    const float walls = random.real(0, 0.6F) * random.unit();
    const int ground = random.chance(0.7F) ? 1 : random.integer(2, PathGrid::max_cost);
    PathGrid grid(
        size, [&](IVec2) { return random.chance(walls) ? PathGrid::blocked : ground; },
        random.chance(0.25F) ? Neighbours::four : Neighbours::eight);

    const int dearest = random.chance(0.5F) ? 0 : (random.chance(0.7F) ? 4 : PathGrid::max_cost);
    for (int patches = random.integer(0, 12); patches > 0; --patches) {
        const IVec2 corner = any_cell(random, size);
        const int cost = random.integer(0, dearest);
        for (const IVec2 cell : cells_of(any_cell(random, {6, 6}) + 1))
            if (grid.contains(corner + cell)) grid.set_cost(corner + cell, cost);
    }
    return grid;
}

/// By the rules in PathGrid's description. `no_way` if it is no legal step.
inline double step_cost(const PathGrid& grid, IVec2 from, IVec2 to) {
    const IVec2 gap = glm::abs(to - from);
    const bool diagonal = gap == IVec2{1, 1} && grid.neighbours() == Neighbours::eight;
    if (!diagonal && gap.x + gap.y != 1) return no_way;
    for (const IVec2 cell : {from, to, IVec2{from.x, to.y}, IVec2{to.x, from.y}})
        if (!grid.passable(cell)) return no_way;
    return (diagonal ? std::numbers::sqrt2 : 1) * (grid.cost(from) + grid.cost(to)) / 2;
}

class PlainDijkstra {
public:
    PlainDijkstra(const PathGrid& grid, const std::vector<IVec2>& sources, bool count_steps = false)
        : width_(grid.size().x), best_(cells_of(grid.size()).size(), no_way) {
        std::priority_queue<std::pair<double, int>> open;
        const auto offer = [&](IVec2 cell, double cost) {
            if (cost >= (*this)[cell]) return;
            best_[cell.y * width_ + cell.x] = cost;
            open.emplace(-cost, cell.y * width_ + cell.x);
        };
        for (const IVec2 source : sources)
            if (grid.passable(source)) offer(source, 0);
        while (!open.empty()) {
            const IVec2 cell{open.top().second % width_, open.top().second / width_};
            open.pop();
            for (int around = 0; around < 9; ++around) {
                const IVec2 next = cell + IVec2{around % 3 - 1, around / 3 - 1};
                const double cost = step_cost(grid, cell, next);
                if (cost != no_way) offer(next, (*this)[cell] + (count_steps ? 1 : cost));
            }
        }
    }

    double operator[](IVec2 cell) const { return best_[cell.y * width_ + cell.x]; }

private:
    int width_;
    std::vector<double> best_;
};

}  // namespace loam::test
