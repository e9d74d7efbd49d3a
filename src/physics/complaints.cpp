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
    std::string whose = entity ? format_text(" of entity {}", entity.index) : "";
    if (name != nullptr) whose += format_text(" ('{}')", name->text);
    log_error("the {}{}: {}{}", subject, whose, problem,
              told_.size() == most ? "; further mistakes of this kind are not logged" : "");
}

}  // namespace loam::physics
