#pragma once

// Where loam::physics joins in. It keeps the colliders that turn or sleep, since placing those anew
// in each step would cost more than simulating them.

#include "collision_state.hpp"
#include "obstacle.hpp"

#include <loam/collide/collisions.hpp>
#include <loam/ecs/transform.hpp>
#include <loam/ecs/world.hpp>

#include <vector>

namespace loam::detail {

/// The colliders that another module holds. Each query is about those alone.
class BodyIndex {
public:
    struct Nearest {
        Entity entity{};
        float distance = 0;
    };

    /// Null in a scene without Physics.
    [[nodiscard]] static const BodyIndex* of(const World& world) {
        return world.resource<Colliders>().bodies_;
    }
    void attach_to(Colliders& colliders) const { colliders.bodies_ = this; }

    [[nodiscard]] virtual bool holds(Entity entity) const = 0;
    /// Whether it holds every entity that has the same components as that one.
    [[nodiscard]] virtual bool holds_all_like(const World& world, Entity entity) const = 0;

    virtual void each_in(const Hull& area, FunctionRef<void(Entity)> visit,
                         std::uint32_t mask) const = 0;
    [[nodiscard]] virtual Nearest nearest(Vec2 point, float within, std::uint32_t mask,
                                          Colliders::Accept accept) const = 0;
    [[nodiscard]] virtual std::optional<EntityHit> cast_ray(const Ray& ray,
                                                            Colliders::Accept accept) const = 0;

    /// What could stop that collider between `low` and `high`.
    virtual void each_obstacle(const Collider& moving, Vec2 low, Vec2 high,
                               FunctionRef<void(const collide::Obstacle&)> visit) const = 0;
    /// How far the last step has carried what stood on the entity at that point.
    [[nodiscard]] virtual Vec2 motion_of(Entity ground, Vec2 point) const = 0;

    /// Appends the contacts that no solver sees, which are those of triggers and of two things that
    /// are not dynamic. It may name a pair several times.
    virtual void add_overlaps(std::vector<Contact>& contacts) const = 0;
    [[nodiscard]] virtual bool has_triggers() const = 0;
    /// Appends a contact of no depth for each that the collider meets on a straight way, if one of
    /// the two is a trigger.
    virtual void add_crossings(const PlacedCollider& moving, Vec2 from, Vec2 to,
                               std::vector<Contact>& contacts) const = 0;
    /// The given contacts together with the solver's, in order.
    [[nodiscard]] virtual std::span<const Contact>
    with_solid_contacts(std::span<const Contact> others) const = 0;

protected:
    ~BodyIndex() = default;
};

/// Calls `visit` with the values of each entity of the query that the index does not hold.
template <class... Term, class Visit>
void each_plain_collider(World& world, const Visit& visit) {
    const BodyIndex* const bodies = BodyIndex::of(world);
    const auto all = world.query<Entity, Term...>();
    if (bodies == nullptr) return all.each(visit);
    for (const std::span<const Entity> entities :
         world.query<Entity, With<Transform, Collider>>().chunks()) {
        if (bodies->holds_all_like(world, entities.front())) continue;
        for (const Entity entity : entities)
            if (const auto row = all.find(entity); row && !bodies->holds(entity))
                std::apply(visit, *row);
    }
}

}  // namespace loam::detail
