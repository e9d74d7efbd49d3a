#pragma once

#include <loam/core/math.hpp>
#include <loam/ecs/entity.hpp>

namespace loam {

class World;

/// Makes an entity a child, which is destroyed and deactivated with its parent. To change the
/// parent, add a new Parent; to set the child free, remove it.
struct Parent {
    static constexpr bool read_only = true;
    Entity entity{};
};

/// A child's place relative to its parent. A child that has one gets its Transform computed.
struct LocalTransform {
    Vec2 position{};
    float rotation = 0;
    Vec2 scale{1, 1};
};

/// The system that computes children's Transforms. Every Scene runs it in Stage::post_update.
void propagate_transforms(World& world);

}  // namespace loam
