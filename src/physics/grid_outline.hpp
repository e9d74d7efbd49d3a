#pragma once

// The surface of tiles or sand around one shape, as a line without seams. It is traced anew in each
// step, so there is nothing to keep up to date when cells change.

#include "manifold.hpp"

#include <loam/core/function_ref.hpp>
#include <loam/core/solid_grid.hpp>

#include <span>
#include <vector>

namespace loam::physics {

/// Solid on one side only; see ChainSegment::faces.
struct GridSegment {
    ChainSegment line{};
    std::uint32_t id = 0;  ///< The same for all that lie on one straight line.
    bool one_way = false;

    [[nodiscard]] Aabb bounds() const {
        return {glm::min(line.from, line.to), glm::max(line.from, line.to)};
    }
};

/// It holds nothing but memory from one call to the next.
class GridOutline {
public:
    /// At least the segments that touch the area, until the next call. Cells no larger than `grain`
    /// have their corners cut, so that a staircase of them is a slope.
    std::span<const GridSegment> trace(const SolidGrid& grid, const Aabb& area, float grain);
    /// The segments that face `center` and that the bounds may meet on their way. It goes leg by
    /// leg, since a long diagonal way has too many cells in its own bounds, and stops at the share
    /// of the way that `until` has by then.
    void each_along(const SolidGrid& grid, const Aabb& bounds, Vec2 center, Vec2 way, float grain,
                    const float& until, FunctionRef<void(const GridSegment&)> visit);

private:
    /// The part of a cell's side that no neighbour covers, in cells from the window's corner.
    struct Face {
        Vec2 from{};
        Vec2 to{};
        bool one_way = false;
        int next = -1;
        int previous = -1;
        bool traced = false;
    };

    [[nodiscard]] const SolidCell& cell_at(IVec2 cell) const {
        return cells_[(cell.y + 1) * (window_.size.x + 2) + cell.x + 1];
    }
    void add_faces(IVec2 cell);
    void add_side(IVec2 cell, IVec2 outward);
    void link_faces();
    void trace_from(int first, const GridFrame& frame, bool cuts_corners);

    IRect window_{};
    std::vector<SolidCell> cells_;  // With a border of one.
    std::vector<Face> faces_;
    std::vector<Vec2> points_;
    std::vector<GridSegment> segments_;
};

/// For a point that lies inside what blocks: the way to the nearest open cell of the area, or else
/// up. The outline cannot tell that, since it is solid only from outside.
[[nodiscard]] std::optional<Vec2> way_out(const SolidGrid& grid, Vec2 point, const Aabb& area);

/// The cells that matter to what lies in the area.
[[nodiscard]] IRect window_of(const SolidGrid& grid, const Aabb& area);

}  // namespace loam::physics
