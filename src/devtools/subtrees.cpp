#include "subtrees.hpp"

#include <loam/ecs/hierarchy.hpp>

#include <set>

namespace loam::detail {

Entity parent_of(const World& world, Entity entity) {
    const auto* const parent = world.find<Parent>(entity);
    return parent != nullptr ? parent->entity : Entity{};
}

std::vector<Entity> roots_among(const World& world, std::span<const Entity> entities) {
    const std::set<Entity> all(entities.begin(), entities.end());
    std::vector<Entity> roots;
    for (const Entity entity : entities) {
        Entity ancestor = parent_of(world, entity);
        while (ancestor && !all.contains(ancestor)) ancestor = parent_of(world, ancestor);
        if (!ancestor && world.alive(entity)) roots.push_back(entity);
    }
    return roots;
}

std::vector<Entity> with_descendants(const World& world, std::span<const Entity> entities) {
    std::vector<Entity> all = roots_among(world, entities);
    // NOLINTNEXTLINE(modernize-loop-convert): it grows.
    for (std::size_t index = 0; index < all.size(); ++index)
        for (const Entity child : world.children(all[index])) all.push_back(child);
    return all;
}

bool follows_parent(const World& world, Entity entity) {
    return parent_of(world, entity) && world.has<LocalTransform>(entity);
}

}  // namespace loam::detail
