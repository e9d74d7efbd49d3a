#pragma once

// Bodies that fall, turn and push each other, in a scene that uses Physics:
//
//     scene.spawn(Transform{{0, -80}}, Collider{.size = {16, 16}}, RigidBody{});
//
// Lengths are those of a Transform, angles are in radians and clockwise, and time is in seconds.

#include <loam/core/math.hpp>

#include <cstdint>
#include <string_view>

namespace loam {

/// What moves a RigidBody.
enum class BodyKind : std::uint8_t {
    dynamic,    ///< Gravity, forces, contacts and joints.
    kinematic,  ///< Only its own velocity. It pushes dynamic bodies, and nothing stops it.
    fixed,      ///< Nothing. Unlike a plain Collider, its shapes turn with its Transform.
};

/// Makes an entity a body. Its shapes are its own Collider and those of its descendants that have a
/// LocalTransform and no RigidBody. A game may write any field at any time, which also wakes the
/// body.
struct RigidBody {
    static constexpr std::string_view needs = "Physics";

    BodyKind kind = BodyKind::dynamic;
    bool fixed_rotation = false;  ///< Nothing makes it turn.
    /// No fast body passes through it, and it passes through none. Walls stop every body anyway.
    bool bullet = false;
    bool heeds_grids = true;  ///< Tile maps and sand stop it.
    bool can_sleep = true;
    bool asleep = false;  ///< Physics sets it while the body rests. Clear it to wake the body.
    /// Bodies that share a number other than 0 pass through each other, as a doll's limbs should.
    int group = 0;

    Vec2 velocity{};  ///< Of its center of mass.
    float angular_velocity = 0;

    float mass = 0;       ///< With 0, it follows from the area and the density of its shapes.
    float inertia = 0;    ///< About its center of mass. With 0, it follows from mass and shapes.
    Vec2 center_shift{};  ///< Moves its center of mass away from that of its shapes.

    float gravity_scale = 1;
    float damping = 0;  ///< Roughly the share of its velocity that it loses in a second.
    float angular_damping = 0;

    // These four act on the center of mass in the next step, which clears them.
    Vec2 force{};
    float torque = 0;
    Vec2 impulse{};
    float angular_impulse = 0;

    float rest_time = 0;  ///< For how long it has hardly moved.

    /// Adds a force that acts `arm` away from the center of mass, and so also turns the body.
    void add_force(Vec2 amount, Vec2 arm = {}) {
        force += amount;
        torque += arm.x * amount.y - arm.y * amount.x;
    }
    /// Likewise for a blow.
    void add_impulse(Vec2 amount, Vec2 arm = {}) {
        impulse += amount;
        angular_impulse += arm.x * amount.y - arm.y * amount.x;
    }

    /// What is wrong with its settings, or nothing.
    [[nodiscard]] std::string_view flaw() const;
};

/// What the Collider or the Tilemap beside it is made of. Without one, these defaults hold.
struct PhysicsMaterial {
    static constexpr std::string_view needs = "Physics";

    float density = 1;             ///< Mass to the square meter; see Physics::meter.
    float friction = 0.6F;         ///< A contact has the root of the product of the two.
    float restitution = 0;         ///< From 0 to 1. A contact has the greater of the two.
    float rolling_resistance = 0;  ///< Brakes a round shape as a slope of that gradient would.
    float conveyor_speed = 0;      ///< Its surface runs clockwise, so its top to the right.

    /// What is wrong with it, or nothing.
    [[nodiscard]] std::string_view flaw() const;
};

/// How hard the Mover beside it bears on bodies. Without one, these defaults hold.
struct Pusher {
    static constexpr std::string_view needs = "Physics";

    float mass = 0;  ///< What it weighs on a body. With 0, it follows from its Collider.
    /// The most with which it pushes. With 0, that is 8 times its weight, under at least 10 m/s².
    float force = 0;

    /// What is wrong with it, or nothing.
    [[nodiscard]] std::string_view flaw() const;
};

}  // namespace loam
