#pragma once

// Buoyancy and drag. What lies against the two ends of each row of a body's cells says how deep it
// is in a liquid. The part of its shapes under that level is then lifted, which unlike its cells
// follows it smoothly, and so lets it come to rest.

#include "tick.hpp"

namespace loam::rubble {

/// The faster the body is, the fewer of its rows are looked at.
[[nodiscard]] Immersion immersion_of(const CellView& cells, const CellPlacement& placement,
                                     Vec2 velocity = {});

/// For PhysicsCache::medium.
void float_bodies(const physics::PhysicsStep& step);

}  // namespace loam::rubble
