#pragma once

// A joint is an entity with a Joint, which says what it holds and where, and one of the other
// components here, which says how:
//
//     scene.spawn(Transform{pivot}, Joint{.a = frame, .b = door}, RevoluteJoint{});

#include <loam/core/math.hpp>
#include <loam/ecs/entity.hpp>

#include <array>
#include <optional>
#include <string_view>

namespace loam {

/// Holds the body `b` to the body `a`. The first step fills in what is left out, so that the two
/// keep the places that they have then.
struct Joint {
    static constexpr std::string_view needs = "Physics";

    Entity a{};  ///< With none, it is the world.
    Entity b{};  ///< With none, it is the joint's own entity.
    /// Where it holds each, in that body's own coordinates. By default both lie at the joint's
    /// Transform or, if it has none, at b's. Those of a DistanceJoint lie at the two bodies.
    std::optional<Vec2> anchor_a{};
    std::optional<Vec2> anchor_b{};
    std::optional<float> angle{};  ///< The rotation of b less that of a, when the joint's is 0.
    bool collide = false;          ///< The two still touch each other.

    float break_force = 0;  ///< It breaks under more than this. With 0 it never does.
    float break_torque = 0;
    bool broken = false;  ///< It holds nothing. Clear this to mend it.

    // After its last step
    Vec2 force{};  ///< What it put on b.
    float torque = 0;
    float rotation = 0;  ///< How far b has turned from `angle`, with whole turns counted.
    std::array<float, 6> impulses{};  ///< Where the next step's solver starts.
};

/// An event: that joint has broken.
struct JointBroke {
    Entity joint{};
    Entity a{};
    Entity b{};
};

/// A spring, by how it swings whatever the masses.
struct JointSpring {
    float hertz = 0;    ///< Swings a second, up to about 30. With 0 there is no spring.
    float damping = 0;  ///< With 0 it swings on, and with 1 it just does not overshoot.
};

/// Drives a joint at a speed.
struct JointMotor {
    float speed = 0;     ///< In units or radians a second. With 0 it is a brake.
    float strength = 0;  ///< The most force or torque that it has. With 0 there is no motor.
};

/// How far a joint can go, in units or radians.
struct JointLimits {
    std::optional<float> lower{};
    std::optional<float> upper{};
};

/// Keeps the anchors at a distance. It is a rod, unless it has a spring, a motor or limits. With
/// only an upper limit it is a rope.
struct DistanceJoint {
    static constexpr std::string_view needs = "Physics";

    std::optional<float> length{};  ///< Of the rod, or of the spring at rest.
    JointSpring spring{};
    JointMotor motor{};
    JointLimits limits{};
};

/// A hinge: the anchors stay together, and b turns about them.
struct RevoluteJoint {
    static constexpr std::string_view needs = "Physics";

    JointSpring spring{};  ///< Toward the angle 0.
    JointMotor motor{};
    JointLimits limits{};
};

/// A slider: b moves along an axis, and does not turn.
struct PrismaticJoint {
    static constexpr std::string_view needs = "Physics";

    Vec2 axis{1, 0};       ///< In a's own coordinates.
    JointSpring spring{};  ///< Toward where the anchors meet.
    JointMotor motor{};
    JointLimits limits{};
};

/// The two move as one, or nearly so if there are springs.
struct WeldJoint {
    static constexpr std::string_view needs = "Physics";

    JointSpring spring{};
    JointSpring angular_spring{};
};

/// The wheel b turns freely, and rides on a spring along an axis of the chassis a.
struct WheelJoint {
    static constexpr std::string_view needs = "Physics";

    Vec2 axis{0, 1};  ///< In a's own coordinates.
    JointSpring spring{4, 0.7F};
    JointMotor motor{};    ///< Turns the wheel.
    JointLimits limits{};  ///< Along the axis.
};

/// Drives b with limited strength. With a spring, it pulls b to where the anchors meet and to the
/// joint's angle, so a game animates `anchor_a` and `angle`. Without one it keeps b at a velocity,
/// which at 0 is the friction of a floor that is seen from above.
struct MotorJoint {
    static constexpr std::string_view needs = "Physics";

    float max_force = 0;
    float max_torque = 0;
    JointSpring spring{};
    Vec2 velocity{};  ///< Relative to a, in the world's coordinates.
    float angular_velocity = 0;
};

/// Drags b toward a point of the world. By default it holds b where that point first was.
struct MouseJoint {
    static constexpr std::string_view needs = "Physics";

    Vec2 target{};
    JointSpring spring{5, 0.7F};
    float max_force = 0;  ///< With 0, that is b's mass times 1,000 m/s².
};

}  // namespace loam
