#include "capture.hpp"

#include "ecs/editor.hpp"
#include "ecs/inner_values.hpp"
#include "ecs/schedule_state.hpp"

#include <algorithm>
#include <numeric>

namespace loam::detail {
namespace {

bool can_keep(const TypeInfo& type) {
    return !type.is_marker && !type.is_transient && type.has_default() &&
           (type.is_trivial || type.lifetime.copy != nullptr);
}

Blueprint capture_in_order(const Scene& scene, std::span<const std::uint32_t> order,
                           bool whole_components, FunctionRef<bool(AnyRef)> whole_resource) {
    const World& world = scene.world();
    const Store& store = Editor::of(world).store();
    Blueprint blueprint;
    std::vector<Blueprint::Value> values;

    blueprint.rows.reserve(world.entity_count());
    for (const std::uint32_t index : order) {
        const Entity entity = world.entity_at(index);
        if (!entity) continue;
        values.clear();
        const auto add = [&](const Column& column, std::uint32_t row) {
            values.push_back(
                blueprint.keep({&column.type(), column.values().at(row)}, whole_components));
        };
        const EntityRecord& record = store.records[index];
        for (const Column& column : store.tables[record.table]->columns) add(column, record.row);
        for (const auto& set : store.sparse_sets)
            if (const std::uint32_t row = set->row_of(entity); row != SparseSet::absent)
                add(set->column, row);
        blueprint.rows.push_back({entity, blueprint.keep(values)});
    }

    values.clear();
    for (const auto& resource : store.resources) {
        const AnyRef value = resource->value.ref();
        values.push_back(blueprint.keep(value, whole_resource(value)));
        values.back().persistent = resource->persistent;
    }
    blueprint.resources.values = blueprint.keep(values);

    for (const System& system : Runner::of(scene.schedule()).systems()) {
        blueprint.systems.push_back({system.name, {}});
        if (can_keep(type_of_fields(system)))
            blueprint.systems.back().fields = blueprint.keep(system.object.ref(), whole_components);
    }
    blueprint.started = Runner::of(scene.schedule()).started();
    return blueprint;
}

}  // namespace

Blueprint capture_scene(const Scene& scene) {
    std::vector<std::uint32_t> order(scene.world().entity_capacity());
    std::iota(order.begin(), order.end(), 0U);
    return capture_in_order(scene, order, false, [](AnyRef /*resource*/) { return false; });
}

Blueprint capture_scene(const Scene& scene, std::span<const std::uint32_t> order,
                        std::span<const std::uint64_t> known_bulk) {
    return capture_in_order(scene, order, true, [&](AnyRef resource) {
        return holds(*resource.type, Inner::bulk) &&
               std::ranges::count(known_bulk, hash_bulk(resource) ^ resource.type->id) == 0;
    });
}

std::vector<std::uint64_t> bulk_hashes_of(const Blueprint& blueprint) {
    std::vector<std::uint64_t> hashes;
    for (const Blueprint::Value& value : blueprint.resources.values)
        if (value.bulk_hash != 0) hashes.push_back(value.bulk_hash ^ value.type->id);
    return hashes;
}

Blueprint capture_defaults(const World& world) {
    Blueprint blueprint;
    std::vector<Blueprint::Value> values;
    for (const TypeInfo* type : world.types())
        if (can_keep(*type) && !holds(*type, Inner::bulk))
            values.push_back(blueprint.keep(Any(*type).ref()));
    std::ranges::sort(values, {}, [](const Blueprint::Value& value) { return value.type->id; });
    blueprint.resources.values = blueprint.keep(values);
    return blueprint;
}

}  // namespace loam::detail
