#pragma once

#include "step.hpp"

namespace loam::physics {

/// Lifts and slows a body. `displaced` is the liquid in whose place it is, with mass for area.
void apply_liquid(const PhysicsStep& step, BodyRecord& body, const AreaMoments& displaced,
                  Vec2 flow, float drag_rate);

/// Applies Buoyancy and Wind to the awake bodies of those pairs.
void apply_areas(const PhysicsStep& step, std::span<const FixturePair> overlapping);

/// A sleeper's signature has only the areas of walls, so this passes it to `wake` for those of
/// dynamic bodies. Returns true if there was none.
[[nodiscard]] bool each_asleep_in_moving_areas(const PhysicsStep& step,
                                               std::span<const FixturePair> overlapping,
                                               FunctionRef<void(BodyRecord&)> wake);

/// Gives each body in reach its impulse, and passes it to `wake`.
void apply_explosion(const PhysicsStep& step, const Explosion& explosion,
                     FunctionRef<void(BodyRecord&)> wake);

}  // namespace loam::physics
