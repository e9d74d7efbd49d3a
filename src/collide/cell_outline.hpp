#pragma once

#include <loam/core/solid_grid.hpp>

#include <algorithm>

namespace loam::collide {

/// A box whose top and bottom may slope, in the units of a Transform. It is the part of a cell that
/// blocks, or an upright slice of a polygon.
struct CellOutline {
    Vec2 low{};  ///< The top left corner of its bounds.
    Vec2 high{};
    float top_left = 0;  ///< The y of its top at either end.
    float top_right = 0;
    float bottom_left = high.y;
    float bottom_right = high.y;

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

    /// Each end is given by its x, and by the y of its top and of its bottom.
    struct End {
        float x = 0;
        float top = 0;
        float bottom = 0;
    };
    CellOutline(End left, End right)
        : low(left.x, std::min(left.top, right.top)),
          high(right.x, std::max(left.bottom, right.bottom)), top_left(left.top),
          top_right(right.top), bottom_left(left.bottom), bottom_right(right.bottom) {}

    [[nodiscard]] bool sloped() const { return top_left != top_right; }
    [[nodiscard]] bool overhangs() const { return bottom_left != bottom_right; }
    /// How far its top goes down for one unit to the right.
    [[nodiscard]] float gradient() const {
        return sloped() ? (top_right - top_left) / (high.x - low.x) : 0;
    }
    [[nodiscard]] float bottom_gradient() const {
        return overhangs() ? (bottom_right - bottom_left) / (high.x - low.x) : 0;
    }
    [[nodiscard]] Vec2 top_normal() const { return normalized({gradient(), -1}); }
};

}  // namespace loam::collide
