#pragma once

// One thing in a mover's way, be it a cell, a collider or a slice of a body.
//
// Floats cannot place a body exactly against a wall. So all tests allow a *skin*: an overlap so
// thin that it does not count. That is also why the seams between tiles stop nothing.

#include "cell_outline.hpp"

#include <loam/collide/hull.hpp>
#include <loam/ecs/entity.hpp>

namespace loam::collide {

/// Well above the rounding of the hull's position, and well below what can be seen.
[[nodiscard]] float skin_of(const Hull& hull);

/// What overlaps a body by more skins than this is not in its way: it is inside it already.
inline constexpr float skins_deep = 4;

enum Axis : std::uint8_t { across, down };

struct Interval {
    float first = 0;
    float last = 0;
};

struct Touch {
    float time = 0;  ///< The share of the motion that comes before it.
    Vec2 normal{};   ///< Out of the obstacle.
    float depth = 0;
};

struct Obstacle {
    CellOutline outline;
    float radius = 0;  ///< Of its corners. A sloped one has none.
    bool one_way = false;
    Entity entity{};
    bool slippery = false;  ///< A box slides down its top where that is too steep to walk on.
    Vec2 velocity{};        ///< A mover that it stops from behind keeps as much of its own.

    [[nodiscard]] static Obstacle of(const Hull& hull, bool one_way, Entity entity) {
        return {CellOutline(hull.bounds()), hull.radius, one_way, entity};
    }

    /// What it covers along the axis, within a strip of the other axis.
    [[nodiscard]] std::optional<Interval> extent(Axis axis, Interval strip) const;
    /// Whether the hull's bounds rest on it or are higher, so that a one-way obstacle counts.
    [[nodiscard]] bool lies_below(const Hull& hull, float skin) const;
    /// Whether what goes that way rises away from its top. Going up along a slope does not.
    [[nodiscard]] bool is_left_by(Vec2 motion) const;
    /// With the normal from the hull toward the obstacle.
    [[nodiscard]] Separation separation_from(const Hull& hull) const;
    /// When the moving hull first gets a skin deep into it, or deeper than it already is.
    [[nodiscard]] std::optional<Touch> first_touch(const Hull& hull, Vec2 motion, float skin) const;
    /// The same, unless it is one-way and the hull does not come down on it.
    [[nodiscard]] std::optional<Touch> first_block(const Hull& hull, Vec2 motion, float skin) const;
};

}  // namespace loam::collide
