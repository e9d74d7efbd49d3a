#pragma once

// Shapes beyond a Collider's own circle, capsule and box, in a scene that uses Physics:
//
//     scene.spawn(Transform{}, Collider{}, PolygonShape{{{0, -8}, {8, 8}, {-8, 8}}}, RigidBody{});
//
// Such a shape takes the place of the Collider's size, and turns with the Transform. It needs no
// RigidBody.

#include <loam/collide/hull.hpp>

#include <array>
#include <span>
#include <string_view>
#include <vector>

namespace loam {

/// A filled outline, convex or not, in either direction. The Collider's radius grows it, with
/// round corners.
struct PolygonShape {
    static constexpr std::string_view needs = "Physics";

    std::vector<Vec2> points{};  ///< From the entity's position.

    /// Why it encloses no area, or nothing.
    [[nodiscard]] std::string_view flaw() const;
};

/// Several convex polygons as one shape, which unlike an outline may have holes. The Collider's
/// radius grows each of them.
struct CompoundShape {
    static constexpr std::string_view needs = "Physics";

    std::vector<Vec2> points{};  ///< From the entity's position: each polygon's corners in turn.
    std::vector<int> counts{};   ///< How many each has, from 1 for a circle to 8.

    /// Why they are no convex polygons, or nothing.
    [[nodiscard]] std::string_view flaw() const;
};

/// A line through points, for terrain. It is solid from both sides and has no mass, and what slides
/// along it does not catch on its joins.
struct ChainShape {
    static constexpr std::string_view needs = "Physics";

    std::vector<Vec2> points{};  ///< From the entity's position.
    bool loop = false;           ///< The last point is joined to the first.

    /// Why it is no line, or nothing.
    [[nodiscard]] std::string_view flaw() const;
};

/// All within `radius` of a point, a segment or a convex polygon. Queries take one in the world's
/// coordinates.
struct Convex {
    static constexpr int most_corners = 8;

    std::array<Vec2, most_corners> corners{};  ///< Clockwise on the screen.
    std::array<Vec2, most_corners> normals{};  ///< Outward, of the side that starts at each corner.
    int count = 1;
    float radius = 0;

    /// The hull, turned about its center.
    [[nodiscard]] static Convex of(const Hull& hull, float rotation = 0);
    /// The corners must be those of a convex polygon, in order, and at most `most_corners`.
    [[nodiscard]] static Convex of(std::span<const Vec2> corners, float radius = 0);
};

/// How far apart two shapes are, or how deep they overlap.
[[nodiscard]] Separation separation(const Convex& first, const Convex& second);
/// A ray that starts inside the shape misses it.
[[nodiscard]] std::optional<RayHit> cast_ray(const Convex& shape, const Ray& ray);

}  // namespace loam
