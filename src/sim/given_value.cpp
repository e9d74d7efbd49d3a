#include "ecs/editor.hpp"

#include <loam/ecs/detail/prefab_record.hpp>
#include <loam/sim/simulation.hpp>

#include <algorithm>

namespace loam {

Any Simulation::given_value(Entity entity, const TypeInfo& type) const {
    using detail::Blueprint;
    const Blueprint& set_up = *scenes_.baseline_;
    const detail::Origins& origins = detail::Editor::of(world()).store().origins;
    const auto row = std::ranges::find(set_up.rows, entity, &Blueprint::Row::entity);

    const Blueprint::Value* given = nullptr;
    if (!entity) {
        given = set_up.resources.find(type);
    } else if (row != set_up.rows.end()) {
        given = row->find(type);
    } else if (const detail::Origins::Slot* const slot = origins.find(entity)) {
        const auto& use = origins.uses[slot->use];
        if (std::ranges::count(use.overrides, &type) == 0)
            given = use.prefab->blueprint.rows[slot->item].find(type);
    }
    if (given != nullptr && given->data != nullptr) return Any(AnyRef{&type, given->data});
    return type.has_default() ? Any(type) : Any();
}

}  // namespace loam
