#include "complaints.hpp"

#include <loam/core/log.hpp>
#include <loam/ecs/labels.hpp>

namespace loam::physics {

void Complaints::add(const World& world, Entity entity, std::string_view subject,
                     std::string_view problem) {
    constexpr std::size_t most = 200;
    if (told_.size() >= most || told_.contains({entity, problem.data()})) return;
    told_.emplace(entity, problem.data());
    const Name* const name = world.find<Name>(entity);
    log_error("the {} of entity {}{}: {}{}", subject, entity.index,
              name != nullptr ? format_text(" ('{}')", name->text) : "", problem,
              told_.size() == most ? "; further mistakes of this kind are not logged" : "");
}

}  // namespace loam::physics
