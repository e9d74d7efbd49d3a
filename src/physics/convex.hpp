#pragma once

// What can be said of one convex shape.

#include "geometry.hpp"

#include <loam/physics/shapes.hpp>

#include <span>

namespace loam::physics {

[[nodiscard]] inline std::span<const Vec2> corners_of(const Convex& shape) {
    return {shape.corners.data(), static_cast<std::size_t>(shape.count)};
}

[[nodiscard]] inline int corner_after(const Convex& shape, int corner) {
    return corner + 1 < shape.count ? corner + 1 : 0;
}

[[nodiscard]] Convex transformed(const Convex& shape, const Isometry& pose);
[[nodiscard]] Aabb bounds_of(const Convex& shape);
/// The radius of a circle around `center` that stays inside it.
[[nodiscard]] float inner_radius(const Convex& shape, Vec2 center);

/// The area of a region, and how that is spread.
struct AreaMoments {
    float area = 0;
    Vec2 centroid{};
    float polar = 0;  ///< The second moment about the centroid.

    void add(const AreaMoments& other);
};

/// Of a polygon whose corners go clockwise.
[[nodiscard]] AreaMoments moments_of(std::span<const Vec2> corners);
[[nodiscard]] AreaMoments moments_of(const Convex& shape);

/// A convex polygon with room for round corners, and for being cut by another.
struct Contour {
    std::array<Vec2, 96> corners;
    int count = 0;

    /// Round corners become sides, 16 to the circle.
    explicit Contour(const Convex& shape);

    [[nodiscard]] std::span<const Vec2> points() const {
        return {corners.data(), static_cast<std::size_t>(count)};
    }
    /// Keeps the part that lies inside the other.
    void clip(const Contour& other);
};

}  // namespace loam::physics
