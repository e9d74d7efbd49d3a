#pragma once

// What all scenes have in common.

#include "look.hpp"

#include <loam/physics/physics.hpp>

namespace playground {

/// The height of level ground, in a view of 1280 by 720 around the origin.
inline constexpr float floor_y = 280;

/// A resource: the box that no body can leave.
struct Arena {
    Rect inside{{-640, -2000}, {1280, 2600}};
};

/// Adds physics, the arena's walls, the tools, the picture and the bot. It returns the camera.
Entity set_stage(Scene& scene, const Arena& arena = {});
/// The points go from left to right.
void spawn_ground(Scene& scene, std::vector<Vec2> points);
/// A wooden box that floats, standing on `foot`.
void spawn_crate(Scene& scene, Vec2 foot, float side);

}  // namespace playground
