#pragma once

#include <loam/path/path_grid.hpp>

#include <bit>

namespace loam::detail {

/// The searches' view of a PathGrid. It checks no bounds: a cell's exits never lead outside.
class GridReader {
public:
    explicit GridReader(const PathGrid& grid)
        : grid_(grid), cells_(grid.cells_.data()), width_(grid.size_.x) {}

    [[nodiscard]] std::size_t cell_count() const { return grid_.cells_.size(); }
    [[nodiscard]] const PathCell& operator[](IVec2 cell) const {
        return cells_[cell.y * width_ + cell.x];
    }

    [[nodiscard]] Effort cheapest() const { return static_cast<Effort>(grid_.cheapest_); }
    [[nodiscard]] Effort dearest() const { return static_cast<Effort>(grid_.dearest_); }
    [[nodiscard]] bool allows_jumps() const {
        return grid_.neighbours_ == Neighbours::eight && cheapest() == dearest();
    }

    /// How many straight steps lead to the next cell at which a jump must turn or end, found 64
    /// cells at a time. `cell` must have that exit, so there is such a cell before the edge.
    [[nodiscard]] int steps_to_stop(IVec2 cell, unsigned step) const {
        const std::uint64_t* const stops = grid_.jump_stops_[step].data();
        const std::uint32_t from = grid_.index_along(step, cell);
        const bool ascending = step < 2;
        for (std::uint32_t steps = 1;;) {
            const std::uint32_t at = ascending ? from + steps : from - steps;
            const std::uint32_t behind = ascending ? at % 64 : 63 - at % 64;
            const std::uint64_t ahead =
                ascending ? stops[at / 64] >> behind : stops[at / 64] << behind;
            if (ahead != 0)
                return static_cast<int>(steps) +
                       (ascending ? std::countr_zero(ahead) : std::countl_zero(ahead));
            steps += 64 - behind;
        }
    }

private:
    const PathGrid& grid_;
    const PathCell* cells_;
    int width_;
};

}  // namespace loam::detail
