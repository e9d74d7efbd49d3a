#pragma once

// Rigid bodies and SandBodies. The first see no cell of the second, and so shove and hurt them
// here.

#include "tick.hpp"

namespace loam::rubble {

/// A SandBody that has cells where a rigid body wants to be.
struct Overlap {
    Entity walker{};
    Entity body{};

    friend bool operator==(const Overlap&, const Overlap&) = default;
};

/// Has each weigh on the body that it stands on and ride that, and push the one that it walks into,
/// unless it is under that.
void bear_on_bodies(const RubbleTick& tick, std::span<const Overlap> overlaps);
void find_overlaps(const RubbleTick& tick, std::vector<Overlap>& overlaps);
/// The body must be lifted. Returns the health that the walker has lost.
[[nodiscard]] float shove(const RubbleTick& tick, Overlap overlap);
void throw_walkers(const RubbleTick& tick, const Explosion& explosion);

}  // namespace loam::rubble
