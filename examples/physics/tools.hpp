#pragma once

// What the player does to bodies: grabbing, blasting and shooting.

#include <loam/loam.hpp>

namespace playground {

using namespace loam;

/// The Collider::layer of cannon balls.
inline constexpr std::uint32_t ball_layer = 2;

/// Fires along its Transform's rotation.
struct Cannon {
    float speed = 1000;
    float caliber = 18;  ///< The radius of its balls.
    float recoil = 0;    ///< From 1 at a shot down to 0, when it can fire again.
};

/// Only so many are kept, and the oldest makes way.
struct CannonBall {
    std::uint64_t fired_at = 0;
};

/// What is seen of an explosion. Unlike particles it is state, so it rewinds too.
struct Flash {
    static constexpr float radius = 210;

    float progress = 0;  ///< From 0 to 1.
};

/// Adds the systems that act on the player's input.
void add_tools(Scene& scene);

}  // namespace playground
