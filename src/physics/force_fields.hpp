#pragma once

#include "step.hpp"

namespace loam::physics {

/// Applies Buoyancy and Wind to the awake bodies of those pairs.
void apply_areas(const PhysicsStep& step, std::span<const FixturePair> overlapping);

/// Gives each body in reach its impulse, and passes it to `wake`.
void apply_explosion(const PhysicsStep& step, const Explosion& explosion,
                     FunctionRef<void(BodyRecord&)> wake);

}  // namespace loam::physics
