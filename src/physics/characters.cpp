#include "characters.hpp"

#include <loam/collide/mover.hpp>

namespace loam::physics {
namespace {

Pusher pusher_of(const PhysicsStep& step, const BodyRecord& mover) {
    const auto* const given = step.world.find<Pusher>(mover.entity);
    Pusher pusher = given != nullptr && given->flaw().empty() ? *given : Pusher{};
    if (pusher.mass == 0) pusher.mass = step.table.details_of(mover).weight.area;
    const float weight =
        pusher.mass * std::max(length(step.settings.gravity), 10 * step.tolerances.meter);
    if (pusher.force == 0) pusher.force = 8 * weight;
    return pusher;
}

}  // namespace

bool soften_push(const PhysicsStep& step, const Fixture& mover, Vec2 outward, ContactRow& row) {
    constexpr float level = 0.4F;  // A cosine. Anything steeper is a side.
    if (outward.y > level && step.table.has_ground()) return false;
    // A jump along a crate's side must not drag that up.
    if (outward.y > -level || !step.table.has_ground()) row.material.x = 0;
    // Only its own push is limited. To what runs into it, it is a wall.
    const BodyRecord& body = step.table.bodies[mover.body];
    if (dot(body.rigid.velocity, outward) <= step.tolerances.sleep_speed) return true;
    const bool has_two = row.manifold.z != no_point && row.manifold.w != no_point;
    row.totals.x = pusher_of(step, body).force * step.substep() * (has_two ? 0.5F : 1.0F);
    return true;
}

void add_movers_weights(const PhysicsStep& step, FunctionRef<void(BodyRecord&)> wake) {
    if (!step.table.has_ground()) return;
    for (const auto [entity, mover] : step.world.query<Entity, const Mover>()) {
        const BodyRecord* const rider = step.table.find(entity);
        const BodyRecord* const owner =
            mover.on_ground ? step.table.owner_of(mover.ground) : nullptr;
        if (rider == nullptr || owner == nullptr || !owner->is_dynamic()) continue;
        BodyRecord& ground = step.table.bodies[step.table.id_of(*owner)];
        const Aabb feet = step.table.bounds_of(*rider);
        const Aabb under = step.table.bounds_of(ground);
        const float x = std::clamp(feet.hull().center.x, under.low.x, under.high.x);
        const Vec2 arm = Vec2{x, feet.high.y} - ground.center;

        const float mass = pusher_of(step, *rider).mass;
        ground.load.add_force(step.settings.gravity * mass, arm);
        ground.load.mass += mass;
        ground.load.inertia += mass * arm.x * arm.x;
        if (mover.impact.y > step.tolerances.bounce_speed)
            ground.rigid.add_impulse({0, mover.impact.y * mass}, arm);
        wake(ground);
    }
}

}  // namespace loam::physics
