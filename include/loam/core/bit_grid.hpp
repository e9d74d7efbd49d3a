#pragma once

#include <loam/core/solid_grid.hpp>

#include <span>

namespace loam {

/// A SolidGrid of many small cells that are whole or empty. Rigid bodies read it 64 at a time.
class BitGrid : public SolidGrid {
public:
    /// Gives each word one row, from `first` downward. A bit is set where a cell bears a body, and
    /// the lowest is for the left. Those past the `width` mean nothing. The cells may lie outside
    /// the grid.
    virtual void read_bits(IVec2 first, int width, std::span<std::uint64_t> rows) const = 0;

protected:
    using SolidGrid::SolidGrid;
    ~BitGrid() = default;
};

}  // namespace loam
