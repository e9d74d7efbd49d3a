#pragma once

#include "entity_order.hpp"
#include "surroundings.hpp"

#include <loam/ecs/system.hpp>

namespace loam {

class Scene;

namespace collide {

struct MoverScratch {
    static constexpr std::string_view saved_name = "loam::collide::MoverScratch";
    static constexpr bool transient = true;

    EntityOrder order;
    Surroundings around;
    std::vector<Body*> passengers;
    /// Each attached collider's count of teleports, before its parent's replaces that.
    std::vector<std::pair<Entity, std::uint32_t>> attached;
};

/// Adds the system that moves every MovingPlatform and then every Mover, each kind by entity.
SystemOptions add_movers(Scene& scene);

}  // namespace collide
}  // namespace loam
