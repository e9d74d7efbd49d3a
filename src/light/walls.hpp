#pragma once

// The shapes of a SolidGrid's opaque cells, in the picture.

#include "render/ground.hpp"

#include <loam/core/solid_grid.hpp>

#include <vector>

namespace loam::detail {

/// A piece of the line between wall and floor. It runs clockwise around the wall.
struct WallEdge {
    Vec2 from;
    Vec2 to;
};

/// Looks at one part of one grid at a time, and keeps its memory for the next.
class WallScanner {
public:
    /// Reads the cells that touch an area of the picture.
    void scan(const SolidGrid& grid, const Ground& ground, Rect area);

    /// Where cells are square, a straight run of them gives one edge.
    void add_edges(std::vector<WallEdge>& edges) const;
    void add_outlines(std::vector<TileOutline>& outlines) const;

private:
    /// From a cell to the one beyond each side of its outline.
    using Steps = std::array<IVec2, 6>;

    void find_steps();
    [[nodiscard]] const Steps& steps_of(IVec2 cell) const;
    [[nodiscard]] TileOutline outline_of(IVec2 cell) const;
    [[nodiscard]] bool opaque(IVec2 cell) const {
        const IVec2 place = cell - cells_.position + 1;
        return opaque_[place.y * (cells_.size.x + 2) + place.x] != 0;
    }
    void add_edges_of(IVec2 cell, std::vector<WallEdge>& edges) const;

    Ground ground_;
    GridFrame frame_;
    IRect cells_;
    std::vector<std::uint8_t> opaque_;  ///< For `cells_` and a rim of one.
    std::array<Steps, 2> steps_{};      ///< In even rows and in odd ones.
    std::uint32_t sides_ = 4;
};

}  // namespace loam::detail
