#pragma once

// Where two convex shapes touch. kernels/hulls.hpp does the same for many boxes at once.

#include "convex.hpp"

namespace loam::physics {

struct ManifoldPoint {
    Vec2 position{};  ///< Midway between the two outlines.
    float separation = 0;
    /// 0 or 1, in the order of the normal's perpendicular. The next step knows it again by that.
    int end = 0;
};

struct Manifold {
    Vec2 normal{};  ///< From the first shape toward the second.
    std::array<ManifoldPoint, 2> points{};
    int count = 0;

    /// It must have a point.
    [[nodiscard]] const ManifoldPoint& deepest() const {
        return points[count > 1 && points[1].separation < points[0].separation ? 1 : 0];
    }
    /// As it is with the two shapes swapped.
    [[nodiscard]] Manifold flipped() const {
        Manifold other{-normal, points, count};
        for (ManifoldPoint& point : other.points) point.end = 1 - point.end;
        return other;
    }
};

/// A segment of a longer line, with the points before and after it (its ghost vertices). Where the
/// line ends, such a point is the segment's own end.
struct ChainSegment {
    Vec2 before{};
    Vec2 from{};
    Vec2 to{};
    Vec2 after{};

    [[nodiscard]] ChainSegment reversed() const { return {after, to, from, before}; }
    [[nodiscard]] Convex shape() const { return Convex::of(std::array{from, to}); }
    /// Whether the point is on the side that lies up when the segment goes to the right.
    [[nodiscard]] bool faces(Vec2 point) const { return cross(to - from, point - from) <= 0; }
};

/// The points that are at most `margin` apart. Sharp corners that graze by less than `slop` have
/// none, so that a box slides from one box on to the next.
[[nodiscard]] Manifold collide(const Convex& first, const Convex& second, float margin, float slop);

/// The same for the side of a segment that faces the shape's `center`. It leaves out what the
/// neighbouring segments are to find.
[[nodiscard]] Manifold collide(const ChainSegment& segment, const Convex& shape, Vec2 center,
                               float margin, float slop);

/// Always has a point, at any distance.
[[nodiscard]] inline Manifold closest(const Convex& first, const Convex& second) {
    return collide(first, second, any_distance, 0);
}

}  // namespace loam::physics
