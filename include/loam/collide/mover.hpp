#pragma once

// Bodies that colliders and the cells of every SolidGrid stop, in a scene that uses Collisions:
//
//     scene.spawn(Transform{start}, Collider{.size = {8, 14}}, Mover{});
//
//     void run(Each<Mover> mover, const Input& input) {
//         mover->velocity.x = input[walk] * 90;
//         mover->velocity.y += 900 * Time::dt;
//         if (mover->on_ground && input[jump].pressed) mover->velocity.y = -280;
//     }
//
// There is no gravity, friction or mass here: the game sets the velocity.

#include <loam/collide/collisions.hpp>

namespace loam {

/// Moves its entity's Collider by `velocity` in each step, and slides along what stops it. A box
/// moves across and then up or down, as a platformer's hero does. A collider with a radius glides
/// around corners and other bodies, as one seen from above does.
struct Mover {
    static constexpr std::string_view needs = "Collisions";

    Vec2 velocity{};  ///< Units a second. What stops it takes away the part that goes that way.
    /// A box on the ground walks up and down steps of this height.
    float step_height = 0;
    /// The steepest ground, as rise over run. Any steeper is a wall.
    float max_slope = 2;
    /// It moves by whole units, as a box, and keeps the rest for later in `remainder`.
    bool whole_pixels = false;
    bool heeds_grids = true;
    /// Set it to fall through the one-way platform underfoot. It clears itself.
    bool drop_through = false;

    // After its last step

    bool on_ground = false;
    bool on_ceiling = false;
    bool wall_on_left = false;
    bool wall_on_right = false;
    /// A MovingPlatform pushed it and it had nowhere to go. What follows is up to the game.
    bool squashed = false;
    Entity ground{};  ///< What it stands on. For a cell it is the grid's entity, which may be none.
    Entity bumped{};  ///< Likewise, the last thing that stopped it.
    Vec2 impact{};    ///< The velocity that it lost.
    Vec2 remainder{};

    [[nodiscard]] std::string_view flaw() const;
};

/// Moves its entity's Collider by `velocity`, and nothing stops it. It pushes the Movers in its
/// way.
struct MovingPlatform {
    static constexpr std::string_view needs = "Collisions";

    Vec2 velocity{};
    bool carries = true;  ///< Those that stand on it. In a game seen from above, none do.
    bool whole_pixels = false;
    Vec2 remainder{};
};

/// What the entity's Collider would be stuck in at that offset: a collider, or a cell, given by its
/// grid's entity, which may be none. One-way platforms count if it would have come down on them.
[[nodiscard]] std::optional<Entity> probe(const World& world, Entity entity, Vec2 offset);

}  // namespace loam
