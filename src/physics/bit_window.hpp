#pragma once

#include <loam/core/bit_grid.hpp>

#include <algorithm>
#include <vector>

namespace loam::physics {

/// A rectangle of a BitGrid's cells, counted from its own corner. All around it is empty.
class BitWindow {
public:
    void read(const BitGrid& grid, IRect window) {
        size_ = window.size;
        words_.resize(static_cast<std::size_t>(columns()) * size_.y);
        for (int column = 0; column < columns(); ++column) {
            const std::span rows(&word(column, 0), static_cast<std::size_t>(size_.y));
            const int spare = std::max((column + 1) * 64 - size_.x, 0);
            grid.read_bits(window.position + IVec2{column * 64, 0}, 64 - spare, rows);
            for (std::uint64_t& row : rows) row &= ~std::uint64_t{0} >> spare;
        }
    }

    /// Of 64 cells each.
    [[nodiscard]] int columns() const { return (size_.x + 63) / 64; }
    [[nodiscard]] std::uint64_t& word(int column, int y) { return words_[column * size_.y + y]; }
    [[nodiscard]] std::span<const std::uint64_t> words() const { return words_; }
    [[nodiscard]] bool any() const {
        return std::ranges::any_of(words_, [](std::uint64_t word) { return word != 0; });
    }
    [[nodiscard]] bool has(IVec2 cell) const {
        return IRect{{}, size_}.contains(cell) &&
               (words_[cell.x / 64 * size_.y + cell.y] >> (cell.x % 64) & 1) != 0;
    }
    void erase(IVec2 cell) { word(cell.x / 64, cell.y) &= ~(std::uint64_t{1} << (cell.x % 64)); }

private:
    IVec2 size_{};
    std::vector<std::uint64_t> words_;  // Column by column.
};

[[nodiscard]] inline const BitGrid* as_bits(const SolidGrid& grid) {
    return dynamic_cast<const BitGrid*>(&grid);
}

}  // namespace loam::physics
