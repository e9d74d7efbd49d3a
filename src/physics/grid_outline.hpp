#pragma once

// The surface of tiles or sand around one shape, as a line without seams. It is traced anew in each
// step, so there is nothing to keep up to date when cells change.

#include "bit_window.hpp"
#include "manifold.hpp"

#include <loam/core/function_ref.hpp>
#include <loam/ecs/world.hpp>

#include <span>
#include <vector>

namespace loam::physics {

/// Solid on one side only; see ChainSegment::faces.
struct GridSegment {
    ChainSegment line{};
    bool one_way = false;

    /// The same for all that lie on one straight line.
    [[nodiscard]] std::uint32_t id(const GridFrame& frame) const;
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
    /// After `trace`, for a point that lies at least `depth` inside what blocks: the way to the
    /// nearest open cell of the area, or else up. The outline is solid only from outside.
    [[nodiscard]] std::optional<Vec2> way_out(const SolidGrid& grid, Vec2 point, float depth) const;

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
    void trace_bits(const GridFrame& frame, bool cuts_corners);
    void follow_bits(IVec2 first, bool cuts_corners);
    void add_point(Vec2 point);
    void add_segments(const GridFrame& frame, bool loops, bool one_way);

    IRect window_{};
    bool has_bits_ = false;
    BitWindow bits_;
    BitWindow tops_;                // The cells whose top sides are yet to be traced.
    std::vector<SolidCell> cells_;  // With a border of one.
    std::vector<Face> faces_;
    std::vector<Vec2> points_;
    std::vector<GridSegment> segments_;
};

/// Whether a cell of any grid blocks the straight way, short of its two ends.
[[nodiscard]] bool are_cells_between(const World& world, Vec2 from, Vec2 to);

/// The cells that matter to what lies in the area.
[[nodiscard]] IRect window_of(const SolidGrid& grid, const Aabb& area);

}  // namespace loam::physics
