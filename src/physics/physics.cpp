// Joins the module to a scene.

#include "collide/finite.hpp"
#include "joint_recipes.hpp"
#include "overlay.hpp"
#include "physics_cache.hpp"

#include <loam/collide/mover.hpp>
#include <loam/sim/scene.hpp>

namespace loam {
namespace detail {

struct PhysicsSystems {
    [[nodiscard]] static PhysicsCache* cache_of(const Bodies& bodies) { return bodies.cache_; }

    /// A restore has reset the resources that lead to the cache.
    static void attach(const World& world, Bodies& bodies, Colliders& colliders,
                       PhysicsCache& cache) {
        bodies.cache_ = &cache;
        cache.queries.attach_to(colliders);
        cache.read_all(world);
    }

    static void note(Bodies& bodies, Entity entity, bool is_joint) {
        if (bodies.cache_ == nullptr) return;
        if (is_joint)
            bodies.cache_->joints.note(entity);
        else
            bodies.cache_->table.note(entity);
    }

    /// Change detection tells neither of what has gone, nor of what has been activated.
    template <template <class...> class Hook, bool IsJoint, class... Term>
    static void hear(Hook<Term...> row, Bodies& bodies) {
        note(bodies, row.entity(), IsJoint);
    }

    template <bool IsJoint, class Filter, class... Component>
    static void hear_of_losses(Scene& scene, TypeList<Component...> /*lost*/) {
        (scene.add_system<hear<OnRemoved, IsJoint, With<Component>, Filter>>().named(
             format_text("loam::physics_loses_{}", type_of<Component>().short_name())),
         ...);
    }

    static void add_hooks(Scene& scene) {
        using IsBody = AnyOf<Collider, RigidBody>;
        scene.add_system<hear<OnAdded, false, IsBody>>().named("loam::physics_gains_body");
        scene.add_system<hear<OnAdded, true, With<Joint>>>().named("loam::physics_gains_joint");
        hear_of_losses<false, IsBody>(
            scene, TypeList<Transform, RigidBody, Collider, PhysicsMaterial, PolygonShape,
                            CompoundShape, ChainShape, Buoyancy, Wind, Mover, MovingPlatform>{});
        hear_of_losses<false, With<Parent, LocalTransform>>(scene,
                                                            TypeList<Parent, LocalTransform>{});
        hear_of_losses<true, With<Joint>>(scene, TypeList<Joint>{});
        hear_of_losses<true, With<Joint>>(scene, physics::JointKinds{});
    }
};

PhysicsCache* cache_of(const World& world) {
    return PhysicsSystems::cache_of(world.resource<Bodies>());
}

}  // namespace detail

void Physics::install(Scene& scene) const {
    using Systems = detail::PhysicsSystems;
    require(flaw().empty(), "Physics: {}", flaw());
    scene.insert_resource(*this);
    if (scene.world().find_resource<Bodies>() != nullptr) return;
    if (!scene.uses("Collisions")) scene.use(Collisions{});
    scene.insert_resource(physics::PhysicsState{});
    scene.insert_resource(Bodies{});
    register_type<Pusher>();
    physics::BodyTable::watch(scene.world());
    physics::JointTable::watch(scene.world());
    Systems::add_hooks(scene);

    const auto cache = std::make_shared<detail::PhysicsCache>();
    physics::add_overlays(scene, cache);
    const auto attach = [cache](const World& world, Bodies& bodies, Colliders& colliders) {
        Systems::attach(world, bodies, colliders, *cache);
    };
    const auto follow = [cache](World& world) { cache->follow(world); };
    constexpr int first = std::numeric_limits<int>::min();
    constexpr int last = std::numeric_limits<int>::max();
    scene.add_system("loam::attach_bodies", attach)
        .in(SystemPhase::contacts)
        .in(Stage::startup)
        .before("loam::place_colliders");
    scene.add_system("loam::attach_bodies_again", attach).in(SystemPhase::broad_phase);

    // A restored game reads all bodies anew. With these two, one that has run on answers alike.
    scene.add_system("loam::follow_bodies_first", follow)
        .in(Stage::pre_update)
        .order(first)
        .always();
    scene.add_system("loam::follow_bodies_last", follow).in(Stage::cleanup).order(last).always();

    scene
        .add_system("loam::step_bodies",
                    [cache](World& world, EventReader<Explosion> explosions, JobPool* jobs) {
                        cache->step(world, explosions, jobs);
                    })
        .in(SystemPhase::physics)
        .in_set(stepping)
        .before(Collisions::moving);
    scene
        .add_system("loam::follow_bodies",
                    [cache](World& world) { cache->follow_for_contacts(world); })
        .in(SystemPhase::contacts)
        .before(Collisions::finding);
}

std::string_view Physics::flaw() const {
    if (!is_finite(gravity)) return "gravity must be finite";
    if (!(meter >= 1e-3F && meter <= 1e4F)) return "meter must be from 0.001 to 10,000";
    return substeps >= 1 && substeps <= 64 ? "" : "substeps must be from 1 to 64";
}

std::string_view RigidBody::flaw() const {
    if (!is_finite(center_shift + mass + inertia + gravity_scale + damping + angular_damping))
        return "each of its settings must be finite";
    return mass >= 0 && inertia >= 0 && damping >= 0 && angular_damping >= 0
               ? ""
               : "mass, inertia and damping must be 0 or more";
}

std::string_view PhysicsMaterial::flaw() const {
    if (!std::isfinite(density + friction + rolling_resistance + conveyor_speed))
        return "each of its numbers must be finite";
    if (!(restitution >= 0 && restitution <= 1)) return "restitution must be from 0 to 1";
    return density >= 0 && friction >= 0 && rolling_resistance >= 0
               ? ""
               : "density, friction and rolling_resistance must be 0 or more";
}

std::string_view Buoyancy::flaw() const {
    const bool sound = is_finite(flow + density + drag) && density >= 0 && drag >= 0;
    return sound ? "" : "its numbers must be finite, and density and drag 0 or more";
}

std::string_view Wind::flaw() const {
    return is_finite(velocity + drag) && drag >= 0
               ? ""
               : "its numbers must be finite, and drag 0 or more";
}

std::string_view Pusher::flaw() const {
    return mass >= 0 && force >= 0 && std::isfinite(mass) ? "" : "mass and force must be 0 or more";
}

Entity Bodies::body_of(Entity collider) const {
    const auto* const body = cache_ != nullptr ? cache_->table.owner_of(collider) : nullptr;
    return body != nullptr && body->is_rigid ? body->entity : Entity{};
}

BodyMass Bodies::mass_of(Entity body) const {
    const auto* const record = cache_ != nullptr ? cache_->table.find(body) : nullptr;
    if (record == nullptr || !record->is_dynamic()) return {};
    return {1 / record->inverse_mass, record->inverse_inertia > 0 ? 1 / record->inverse_inertia : 0,
            record->center};
}

float Bodies::impulse_between(Entity first, Entity second) const {
    return cache_ != nullptr ? cache_->queries.impulse_between(first, second) : 0;
}

void Bodies::each_in(const Convex& area, FunctionRef<void(Entity)> visit,
                     std::uint32_t mask) const {
    if (cache_ != nullptr) cache_->queries.each_overlapping(area, visit, mask);
}

std::optional<EntityHit> cast_shape(const World& world, const Convex& shape, Vec2 motion,
                                    std::uint32_t mask) {
    const detail::PhysicsCache* const cache = detail::cache_of(world);
    return cache != nullptr ? cache->queries.cast_shape(world, shape, motion, mask) : std::nullopt;
}

}  // namespace loam
