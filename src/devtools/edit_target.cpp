#include "edit_target.hpp"

#include <algorithm>

namespace loam::detail {

AnyRef value_in(const World& world, Entity entity, std::string_view type_name) {
    const TypeInfo* const type = find_type(type_name, world.types()).value_or(nullptr);
    if (type == nullptr || entity)
        return type != nullptr ? world.component(entity, *type) : AnyRef{};
    const std::vector<AnyRef> resources = world.resources();
    const auto found = std::ranges::find(resources, type, &AnyRef::type);
    return found != resources.end() ? *found : AnyRef{};
}

void EditTarget::follow_loop() {
    const Loop* const loop = app_.loop();
    if (loop == nullptr) return forget_loop();
    if (copied_ == *loop) return;
    copied_ = *loop;
    WorldSnapshot snapshot;
    app_.copy_start_of_loop(snapshot);
    start_.restore(snapshot);
}

const World& EditTarget::world() const {
    const Loop* const loop = app_.loop();
    return loop != nullptr && copied_ && copied_->first == loop->first ? start_
                                                                       : app_.simulation().world();
}

const World& EditTarget::world_of(Entity entity) const {
    return world().alive(entity) ? world() : app_.simulation().world();
}

std::uint64_t EditTarget::tick() const {
    return (app_.loop() != nullptr ? app_.loop()->first : app_.simulation().ticks()) + 1;
}

}  // namespace loam::detail
