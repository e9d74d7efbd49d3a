#pragma once

#include <loam/core/solid_grid.hpp>

#include <algorithm>

namespace loam::collide {

/// A box whose top may slope: the part of a cell that blocks, in the units of a Transform.
struct CellOutline {
    Vec2 low{};  ///< The top left corner of its bounds.
    Vec2 high{};
    float top_left = 0;  ///< The y of its top at either end.
    float top_right = 0;

    explicit CellOutline(Rect box)
        : low(box.position), high(box.end()), top_left(low.y), top_right(low.y) {}

    // Neighbours compute their shared edge by the same sum, so no crack opens between them.
    CellOutline(const GridFrame& frame, IVec2 cell, const SolidCell& solid)
        : low(frame.origin + (Vec2(cell) + solid.box.position) * frame.cell_size),
          high(frame.origin + (Vec2(cell) + solid.box.end()) * frame.cell_size),
          top_left(std::min(low.y + solid.dip_left * frame.cell_size.y, high.y)),
          top_right(std::min(low.y + solid.dip_right * frame.cell_size.y, high.y)) {
        low.y = std::min(top_left, top_right);
    }

    [[nodiscard]] bool sloped() const { return top_left != top_right; }
    /// How far its top goes down for one unit to the right.
    [[nodiscard]] float gradient() const {
        return sloped() ? (top_right - top_left) / (high.x - low.x) : 0;
    }
    [[nodiscard]] Vec2 top_normal() const { return normalized({gradient(), -1}); }
};

}  // namespace loam::collide
