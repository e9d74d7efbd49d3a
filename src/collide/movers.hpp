#pragma once

#include <loam/ecs/system.hpp>

namespace loam {

class Scene;

namespace collide {

/// Adds the system that moves every MovingPlatform and then every Mover, each kind by entity.
SystemOptions add_movers(Scene& scene);

}  // namespace collide
}  // namespace loam
