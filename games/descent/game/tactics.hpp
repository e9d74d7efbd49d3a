#pragma once

// The sense with which followers and the bot fight.

#include "game/ground.hpp"

#include <loam/ecs/query.hpp>
#include <loam/ecs/transform.hpp>

namespace descent {

using Foes = loam::Query<const loam::Transform, const Body, const Monster>;
using Hazards = loam::Query<const Hazard>;

struct Target {
    Vec2 position{};
    Vec2 velocity{};
    bool awake = false;

    /// Where a shot of that weapon meets it, if it keeps going.
    [[nodiscard]] Vec2 lead(Vec2 from, const Blueprint& weapon) const;
};

/// The nearest monster in sight that nothing covers.
[[nodiscard]] std::optional<Target> find_target(Foes foes, Vec2 from, float within,
                                                const loam::Floor& floor, const Sight& sight);

/// The step that brings the target to the distance at which the weapon is best, or zero.
[[nodiscard]] Vec2 keep_distance(Vec2 from, const Target& target, const Blueprint& weapon,
                                 const loam::Floor& floor);

/// The way out of a hazard, or zero if it is no threat.
[[nodiscard]] Vec2 escape(const Hazard& hazard, Vec2 from);

/// The direction nearest to `wish` in which there is room to go. Zero if there is none.
[[nodiscard]] Vec2 open_direction(Vec2 from, Vec2 wish, const loam::Floor& floor);

}  // namespace descent
