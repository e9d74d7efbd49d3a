#pragma once

// Rigid bodies, as ordinary state that is saved, rewound and rolled back. This header brings all
// of the module.
//
//     scene.use(Physics{});
//     scene.spawn(Transform{{0, 80}}, Collider{.size = {320, 16}});
//     scene.spawn(Transform{}, Collider{.radius = 8}, RigidBody{});

#include <loam/collide/collisions.hpp>
#include <loam/physics/forces.hpp>
#include <loam/physics/joints.hpp>
#include <loam/physics/rigid_body.hpp>
#include <loam/physics/shapes.hpp>

namespace loam {

namespace detail {
class PhysicsCache;
struct PhysicsSystems;
}  // namespace detail

/// The module, and a resource that a game may change while it runs. It brings Collisions along.
struct Physics {
    static constexpr std::string_view provided_by = "scene.use(Physics{})";
    /// The set of the system that steps the bodies, in SystemPhase::physics and before the movers.
    static constexpr std::string_view stepping = "stepping_bodies";

    Vec2 gravity{0, 320};
    /// The units in a meter, which sets every tolerance. Bodies are best 0.1 to 10 meters wide.
    float meter = 32;
    int substeps = 4;  ///< More make contacts and joints stiffer, and take more time.
    bool sleep = true;

    /// Adds its systems and resources.
    void install(Scene& scene) const;
    /// What is wrong with it, or nothing.
    [[nodiscard]] std::string_view flaw() const;
};

/// An event: a body has struck something at more than a meter a second.
struct ContactHit {
    Entity a{};  ///< As in a Contact, these have the Colliders.
    Entity b{};  ///< For a cell it is the grid's entity, which may be none.
    Vec2 point{};
    Vec2 normal{};      ///< From a toward b.
    float speed = 0;    ///< At which they approached.
    float impulse = 0;  ///< With which they were parted.

    /// None if `one` is neither of the two.
    [[nodiscard]] Entity other(Entity one) const { return Contact{a, b}.other(one); }
};

/// What a dynamic body's shapes and settings add up to.
struct BodyMass {
    float mass = 0;
    float inertia = 0;  ///< It is 0 for a body that cannot turn.
    Vec2 center{};      ///< In the world.
};

/// A resource: what Physics knows beyond the components. It is brought up to date when a tick
/// starts, in the step, and when contacts are found. A parallel system may use it.
class Bodies {
public:
    static constexpr std::string_view provided_by = "scene.use(Physics{})";
    static constexpr bool transient = true;

    /// The entity with the RigidBody that a collider is a shape of, or none.
    [[nodiscard]] Entity body_of(Entity collider) const;
    /// All zero for what is no dynamic body.
    [[nodiscard]] BodyMass mass_of(Entity body) const;
    /// With which two colliders, or one and a grid's entity, were pressing on each other when the
    /// last step ended. Divided by Time::dt it is a force.
    [[nodiscard]] float impulse_between(Entity first, Entity second) const;
    /// Visits once each collider that overlaps the area, in the order of their entities.
    void each_in(const Convex& area, FunctionRef<void(Entity)> visit,
                 std::uint32_t mask = all_layers) const;

private:
    friend detail::PhysicsSystems;

    detail::PhysicsCache* cache_ = nullptr;
};

/// The first collider or cell that the shape meets if it moves by `motion`. Like a ray, it passes
/// triggers and what it overlaps at the start. `distance` is how far it gets.
[[nodiscard]] std::optional<EntityHit> cast_shape(const World& world, const Convex& shape,
                                                  Vec2 motion, std::uint32_t mask = all_layers);

}  // namespace loam
