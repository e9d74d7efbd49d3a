#pragma once

// Where one can walk, and at what cost: the map that searches and flow fields read.

#include <loam/core/function_ref.hpp>
#include <loam/core/solid_grid.hpp>
#include <loam/path/detail/regions.hpp>

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace loam {

namespace detail {
class GridReader;
}

/// A diagonal step needs both cells beside it to be passable: it never cuts a corner.
enum class Neighbours { four, eight };

/// A copy of a map's costs, arranged for searching. A cost is 1 to 255, or `blocked`. A step costs
/// its length (1 or √2) times the mean cost of its two cells, so a way costs the same both ways.
///
/// It is a cache, not state: no answer depends on the order in which cells were changed. Any number
/// of threads may read it while none changes it.
class PathGrid {
public:
    static constexpr int blocked = 0;
    static constexpr int max_cost = 255;

    PathGrid() = default;
    /// A function that returns `bool` says whether a cell is passable, at a cost of 1.
    PathGrid(IVec2 size, FunctionRef<int(IVec2)> cost_of,
             Neighbours neighbours = Neighbours::eight);
    /// A cell is blocked if any part of it is.
    explicit PathGrid(const SolidGrid& solids, Neighbours neighbours = Neighbours::eight);

    /// Opening or closing a cell takes time in proportion to the smaller of the regions that it
    /// joins or parts, or to the detour that it causes.
    void set_cost(IVec2 cell, int cost);
    /// Reads again those cells of `area` that lie inside.
    void update(const SolidGrid& solids, IRect area);

    [[nodiscard]] IVec2 size() const { return size_; }
    [[nodiscard]] Neighbours neighbours() const { return neighbours_; }
    [[nodiscard]] bool contains(IVec2 cell) const { return IRect{{}, size_}.contains(cell); }
    /// All that lies outside is blocked.
    [[nodiscard]] int cost(IVec2 cell) const {
        return contains(cell) ? cells_[index(cell)].cost : blocked;
    }
    [[nodiscard]] bool passable(IVec2 cell) const { return cost(cell) != blocked; }

    /// Whether a way leads from one to the other. It takes two look-ups.
    [[nodiscard]] bool connected(IVec2 a, IVec2 b) const {
        return passable(a) && passable(b) && regions_[index(a)] == regions_[index(b)];
    }
    /// The passable cell nearest to `cell` as the crow flies: the way out of a wall.
    [[nodiscard]] std::optional<IVec2> nearest_passable(IVec2 cell) const;
    /// Of the cells connected to `start`, the one nearest to `goal` as the crow flies.
    [[nodiscard]] std::optional<IVec2> nearest_reachable(IVec2 start, IVec2 goal) const;

private:
    friend class detail::GridReader;

    [[nodiscard]] std::uint32_t index(IVec2 cell) const {
        return static_cast<std::uint32_t>(cell.y * size_.x + cell.x);
    }
    /// Counts along the rows for a horizontal step, and along the columns for a vertical one.
    [[nodiscard]] std::uint32_t index_along(unsigned step, IVec2 cell) const {
        return step % 2 == 0 ? index(cell) : static_cast<std::uint32_t>(cell.x * size_.y + cell.y);
    }
    void find_exits(IVec2 cell);
    void find_cost_range();

    IVec2 size_{};
    Neighbours neighbours_ = Neighbours::eight;
    std::vector<detail::PathCell> cells_;
    /// For each straight step, a bit for every cell at which a jump must turn or end.
    std::array<std::vector<std::uint64_t>, 4> jump_stops_;
    detail::RegionLabels regions_;
    std::array<std::uint32_t, max_cost + 1> cells_of_cost_{};
    int cheapest_ = 1;
    int dearest_ = 1;
};

}  // namespace loam
