#include "draw_list.hpp"

#include <loam/ecs/world.hpp>

#include <utility>

namespace loam::detail {

void DrawList::sync_with(const World& world) {
    layers.update(world);
    const Ground before = std::exchange(ground, Ground(world.find_resource<Projection>()));
    if (before != ground) reset_extensions();
}

void DrawList::reset_extensions() const {
    for (const auto& extension : extensions) extension->reset();
}

}  // namespace loam::detail
