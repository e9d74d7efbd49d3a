#include <loam/core/trig.hpp>
#include <loam/ecs/hierarchy.hpp>
#include <loam/ecs/transform.hpp>
#include <loam/ecs/world.hpp>

namespace loam {
namespace {

Transform placed_in(const Transform& parent, const LocalTransform& local) {
    const Vec2 offset = local.position * parent.scale;
    // Seen in a mirror, a child turns the other way.
    const bool mirrored = parent.scale.x * parent.scale.y < 0;
    return {.position = parent.position +
                        (parent.rotation != 0 ? rotated(offset, parent.rotation) : offset),
            .rotation = parent.rotation + (mirrored ? -local.rotation : local.rotation),
            .scale = parent.scale * local.scale,
            .teleports = parent.teleports};
}

struct Visit {
    Entity entity;
    Transform parent;
};

}  // namespace

void propagate_transforms(World& world) {
    // Not recursive, because a rope can be a chain of any length.
    thread_local std::vector<Visit> waiting;
    for (const auto [child, parent] : world.query<Entity, const Parent>()) {
        const Parent* const grandparent = world.find<Parent>(parent.entity);
        if (grandparent != nullptr && grandparent->entity && world.active(parent.entity)) continue;
        const auto* const root = world.find<const Transform>(parent.entity);
        waiting.push_back({child, root != nullptr ? *root : Transform{}});
    }

    while (!waiting.empty()) {
        const auto [entity, parent] = waiting.back();
        waiting.pop_back();
        const auto* const local = world.find<const LocalTransform>(entity);
        const auto* const current = world.find<const Transform>(entity);
        const Transform placed = local != nullptr     ? placed_in(parent, *local)
                                 : current != nullptr ? *current
                                                      : parent;
        // Written only when it differs, so that Changed<Transform> stays exact.
        if (current != nullptr && *current != placed) world.get<Transform>(entity) = placed;
        for (const Entity child : world.children(entity))
            if (world.active(child)) waiting.push_back({child, placed});
    }
}

}  // namespace loam
