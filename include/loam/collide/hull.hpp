#pragma once

// The geometry of collisions, in any unit. Nothing here knows of entities.

#include <loam/core/math.hpp>

#include <cstdint>
#include <limits>
#include <optional>

namespace loam {

class SolidGrid;

inline constexpr std::uint32_t all_layers = 0xffffffff;
inline constexpr float any_distance = std::numeric_limits<float>::infinity();

/// All within `radius` of an upright box. That makes a circle, a box, a capsule or a point, and one
/// formula serves every pair of them.
struct Hull {
    Vec2 center{};
    Vec2 half{};  ///< Half the size of that box.
    float radius = 0;

    [[nodiscard]] static Hull point(Vec2 at) { return {at}; }
    [[nodiscard]] static Hull circle(Vec2 center, float radius) { return {center, {}, radius}; }
    [[nodiscard]] static Hull box(Rect area) { return {area.center(), area.size / 2.0F}; }

    /// From its center to the sides of its bounds.
    [[nodiscard]] Vec2 reach() const { return half + radius; }
    [[nodiscard]] Rect bounds() const { return {center - reach(), reach() * 2.0F}; }
    [[nodiscard]] Hull moved(Vec2 offset) const { return {center + offset, half, radius}; }

    friend bool operator==(const Hull&, const Hull&) = default;
};

struct Separation {
    Vec2 normal{};       ///< Of length 1, from the first toward the second.
    float distance = 0;  ///< Between their outlines. Below 0 it is the depth of an overlap.
};

[[nodiscard]] Separation separation(const Hull& first, const Hull& second);

/// Those that only touch do not overlap.
[[nodiscard]] inline bool overlap(const Hull& first, const Hull& second) {
    return separation(first, second).distance < 0;
}

struct Ray {
    Vec2 origin{};
    Vec2 direction{1, 0};  ///< Of any length. With none, the ray hits nothing.
    float length = any_distance;
    std::uint32_t mask = all_layers;  ///< The layers that stop it.

    [[nodiscard]] static Ray between(Vec2 from, Vec2 to, std::uint32_t mask = all_layers) {
        return {from, to - from, distance(from, to), mask};
    }
};

struct RayHit {
    float distance = 0;
    Vec2 point{};
    Vec2 normal{};  ///< Out of what was hit.
};

/// A ray that starts inside the hull misses it, so a shot leaves whoever fires it.
[[nodiscard]] std::optional<RayHit> cast_ray(const Hull& hull, const Ray& ray);
/// A ray that starts inside a wall hits it at once. One-way cells stop only what comes down on
/// them.
[[nodiscard]] std::optional<RayHit> cast_ray(const SolidGrid& grid, const Ray& ray);

}  // namespace loam
