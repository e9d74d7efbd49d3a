#pragma once

// Places, bounds and tolerances.

#include <loam/collide/hull.hpp>
#include <loam/core/trig.hpp>

#include <algorithm>
#include <cmath>

namespace loam::physics {

[[nodiscard]] inline float cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

/// A quarter turn clockwise. For a side's outward normal that is the side's own direction, and for
/// an arm it is the velocity of its tip at one radian a second.
[[nodiscard]] inline Vec2 perpendicular(Vec2 vector) {
    return {-vector.y, vector.x};
}

/// The same angle, in [-pi, pi].
[[nodiscard]] inline float wrapped(float angle) {
    return std::abs(angle) <= pi ? angle : angle - tau * std::round(angle / tau);
}

/// As `direction`, and nearly as exact, but several times as quick for the angles of bodies.
[[nodiscard]] inline Vec2 heading_of(float angle) {
    if (!(std::abs(angle) <= 4)) return direction(angle);
    // The series of a quarter of the angle, doubled twice.
    const double x = angle * 0.25;
    const double s = x * x;
    const double sine = x * ((1 - s * (1.0 / 6)) +
                             s * s * ((1.0 / 120 - s * (1.0 / 5040)) + s * s * (1.0 / 362880)));
    const double cosine =
        (1 - s * 0.5) +
        s * s * ((1.0 / 24 - s * (1.0 / 720)) + s * s * (1.0 / 40320 - s * (1.0 / 3628800)));
    const double half_sine = 2 * sine * cosine;
    const double half_cosine = 1 - 2 * sine * sine;
    return {1 - 2 * half_sine * half_sine, 2 * half_sine * half_cosine};
}

/// A rotation and then a translation.
struct Isometry {
    Vec2 position{};
    Vec2 heading{1, 0};  ///< The cosine and the sine.

    [[nodiscard]] Vec2 turn(Vec2 local) const {
        return heading * local.x + perpendicular(heading) * local.y;
    }
    [[nodiscard]] Vec2 unturn(Vec2 vector) const {
        return {dot(heading, vector), cross(heading, vector)};
    }
    [[nodiscard]] Vec2 apply(Vec2 local) const { return position + turn(local); }
    [[nodiscard]] Vec2 undo(Vec2 point) const { return unturn(point - position); }
    [[nodiscard]] Isometry apply(const Isometry& local) const {
        return {apply(local.position), turn(local.heading)};
    }
    [[nodiscard]] Isometry undo(const Isometry& other) const {
        return {undo(other.position), unturn(other.heading)};
    }

    friend bool operator==(const Isometry&, const Isometry&) = default;
};

/// An axis-aligned bounding box.
struct Aabb {
    Vec2 low{};
    Vec2 high{};

    [[nodiscard]] static Aabb of(const Hull& hull) {
        return {hull.center - hull.reach(), hull.center + hull.reach()};
    }
    [[nodiscard]] Hull hull() const { return {(low + high) / 2.0F, (high - low) / 2.0F}; }
    [[nodiscard]] Aabb grown(float margin) const { return {low - margin, high + margin}; }
    [[nodiscard]] Aabb joined(const Aabb& other) const {
        return {glm::min(low, other.low), glm::max(high, other.high)};
    }
    [[nodiscard]] bool contains(const Aabb& other) const {
        return low.x <= other.low.x && low.y <= other.low.y && other.high.x <= high.x &&
               other.high.y <= high.y;
    }
    [[nodiscard]] bool touches(const Aabb& other) const {
        return low.x <= other.high.x && low.y <= other.high.y && other.low.x <= high.x &&
               other.low.y <= high.y;
    }
};

/// The lengths and speeds that the method is tuned for, in the game's units.
struct Tolerances {
    float meter = 1;
    /// An overlap that is not worth correcting, and the gap at which shapes count as touching.
    float slop = 0.005F * meter;
    /// Shapes this near each other have a contact, which lets them close the gap but no more.
    float speculative = 0.02F * meter;
    float sleep_speed = 0.05F * meter;
    float bounce_speed = meter;    ///< What strikes more slowly neither bounces nor is a hit.
    float push_speed = 3 * meter;  ///< Shapes that overlap part no faster.
    float top_speed = 1000 * meter;
    float farthest = 1e6F * meter;  ///< Floats cannot tell shapes apart beyond this.
};

}  // namespace loam::physics
