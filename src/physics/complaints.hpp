#pragma once

#include <loam/ecs/world.hpp>

#include <set>
#include <string_view>

namespace loam::physics {

/// Logs what is wrong with an entity, once. The step then goes on without whatever that is.
class Complaints {
public:
    /// `subject` is the component at fault. Both texts must be literals.
    void add(const World& world, Entity entity, std::string_view subject, std::string_view problem);

private:
    std::set<std::pair<Entity, const char*>> told_;
};

}  // namespace loam::physics
