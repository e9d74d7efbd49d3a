#pragma once

#include <loam/ecs/world.hpp>

namespace loam::physics {

/// A prefab places its bodies and joints by LocalTransforms. This gives the new ones their places
/// in the world before the step reads those, and then takes that component from dynamic bodies,
/// which go their own ways.
void release_children(World& world);

}  // namespace loam::physics
