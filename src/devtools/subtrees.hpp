#pragma once

#include <loam/ecs/world.hpp>

namespace loam::detail {

/// None if it has none.
[[nodiscard]] Entity parent_of(const World& world, Entity entity);

/// Those that do not descend from another of them.
[[nodiscard]] std::vector<Entity> roots_among(const World& world, std::span<const Entity> entities);

/// Each once. A parent comes before its children.
[[nodiscard]] std::vector<Entity> with_descendants(const World& world,
                                                   std::span<const Entity> entities);

/// Whether its Transform is computed from its parent's.
[[nodiscard]] bool follows_parent(const World& world, Entity entity);

}  // namespace loam::detail
