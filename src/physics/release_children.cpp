#include "release_children.hpp"

#include <loam/ecs/hierarchy.hpp>
#include <loam/physics/physics.hpp>

namespace loam::physics {

void release_children(World& world) {
    const auto bodies = world.query<Entity, const RigidBody, With<Parent, LocalTransform>>();
    bool any_new = false;
    for (const auto [entity, body] : bodies) any_new = any_new || body.kind == BodyKind::dynamic;
    for (const Joint& joint : world.query<const Joint, With<Parent, LocalTransform>>())
        any_new = any_new || !joint.anchor_b;
    if (!any_new) return;

    propagate_transforms(world);
    for (const auto [entity, body] : bodies)
        if (body.kind == BodyKind::dynamic) world.remove<LocalTransform>(entity);
}

}  // namespace loam::physics
