#pragma once

#include <loam/core/assert.hpp>
#include <loam/core/limits.hpp>
#include <loam/core/reflect.hpp>

#include <span>
#include <vector>

namespace loam {

/// A rectangle of cells, stored row by row. Indexing outside it is a mistake that panics.
template <class T>
class Grid {
    static_assert(!std::is_same_v<T, bool>, "Use Grid<std::uint8_t>: a bit has no address.");

public:
    Grid() = default;
    explicit Grid(IVec2 size, const T& fill = {}) : size_(size) {
        require(fits(size), "a Grid cannot be {}x{}; check Grid::fits first", size.x, size.y);
        cells_.assign(static_cast<std::size_t>(size.x) * static_cast<std::size_t>(size.y), fill);
    }

    /// Whether a grid of this size is within the limits.
    [[nodiscard]] static bool fits(IVec2 size) {
        return size.x >= 0 && size.y >= 0 &&
               std::int64_t{size.x} * size.y <= static_cast<std::int64_t>(limits::grid_cells);
    }

    [[nodiscard]] IVec2 size() const { return size_; }
    [[nodiscard]] bool contains(IVec2 cell) const { return IRect{{}, size_}.contains(cell); }

    T& operator[](IVec2 cell) { return cells_[offset(cell)]; }
    const T& operator[](IVec2 cell) const { return cells_[offset(cell)]; }

    [[nodiscard]] std::span<T> cells() { return cells_; }
    [[nodiscard]] std::span<const T> cells() const { return cells_; }

    friend bool operator==(const Grid&, const Grid&) = default;

    friend void describe(Describer& describer, Grid& grid) {
        describer.field("size", grid.size_);
        describer.field("cells", grid.cells_);
    }

private:
    [[nodiscard]] std::size_t offset(IVec2 cell) const {
        const auto index = static_cast<std::size_t>(std::int64_t{cell.y} * size_.x + cell.x);
        // The second test matters for a grid from a file, whose size and cells may disagree.
        require(contains(cell) && index < cells_.size(),
                "cell ({}, {}) is outside a {}x{} Grid; check contains() first", cell.x, cell.y,
                size_.x, size_.y);
        return index;
    }

    IVec2 size_{};
    std::vector<T> cells_;
};

}  // namespace loam
