#include "merge_scene.hpp"

#include "ecs/editor.hpp"
#include "ecs/inner_values.hpp"
#include "ecs/schedule_state.hpp"

#include <loam/ecs/detail/prefab_record.hpp>

#include <algorithm>
#include <deque>
#include <map>

namespace loam::detail {
namespace {

/// A game may have moved its insertion from set-up into an `init` hook, which a load does not run.
bool is_required(const std::deque<System>& systems, const TypeInfo& resource) {
    for (const System& system : systems)
        for (const Hook& hook : system.hooks)
            for (const Argument& argument : hook.arguments)
                if (argument.kind == ArgumentKind::object && argument.key == resource.key)
                    return true;
    return false;
}

void merge_systems(Merger& merger, const BlueprintChange& change, std::deque<System>& systems) {
    std::map<const System*, const Blueprint::Value*> before;
    for (const Blueprint::System& old : change.base.systems)
        before.emplace(find_stored_system(systems, old.name), &old.fields);
    for (const auto& [name, fields] : change.fresh.systems) {
        System* const system = find_stored_system(systems, name);
        if (system == nullptr || fields.data == nullptr || fields.type != system->object.type())
            continue;
        if (const auto old = before.find(system); old == before.end()) {
            system->object = copy_of(fields);
        } else if (old->second->type == fields.type) {
            merger.merge_in_place(*old->second, fields, system->object);
        }
    }
}

}  // namespace

void spare_moved_entities(Blueprint& base, const RowPairs& pairs, const Schedule& schedule,
                          PatchReport& report) {
    if (std::ranges::count(pairs.fresh_of, RowPairs::none) == 0) return;
    const std::deque<System>& systems = Runner::of(schedule).systems();
    const auto starter = std::ranges::find_if(systems, [&](const System& system) {
        return (system.stage == Stage::startup || system.has_hook(HookKind::init)) &&
               !system.name.starts_with("loam::") &&
               std::ranges::count(base.systems, system.name, &Blueprint::System::name) == 0;
    });
    if (starter != systems.end()) {
        report.warn("",
                    "the entities that the scene's set-up no longer has stay, since the new system "
                    "'{}' may be spawning them now; destroy them in on_load if they are to go",
                    starter->name);
    } else if (pairs.base_of.empty()) {
        report.inform("", "the scene's set-up spawns nothing any more, so what it spawned stays");
    } else {
        return;
    }
    for (Blueprint::Row& row : base.rows) row.foreign = true;
}

void merge_set_up(Merger& merger, const BlueprintChange& change, const Schedule& schedule) {
    std::deque<System>& systems = Runner::of(schedule).systems();
    merger.merge_entities(change);
    merger.merge_resources(change.base, change.fresh,
                           [&](const TypeInfo& type) { return !is_required(systems, type); });
    merge_systems(merger, change, systems);
    merger.merge_components(change);
}

void merge_defaults(Merger& merger, World& world, const Blueprint& defaults,
                    const Blueprint& set_up, const World& inherited) {
    Store& store = Editor::of(world).store();
    const RowIndex index(set_up);
    const auto was_given = [&](Entity entity, const TypeInfo& type) {
        if (const std::size_t row = index[entity]; row != RowIndex::none)
            return set_up.rows[row].find(type) != nullptr;
        const Origins::Slot* const slot = store.origins.find(entity);
        return slot != nullptr &&
               store.origins.uses[slot->use].prefab->blueprint.rows[slot->item].find(type);
    };

    for (const Blueprint::Value& old : defaults.resources.values) {
        const TypeInfo& type = *old.type;
        if (old.data == nullptr) continue;
        Any usual(type);
        if (same_values(type, old.data, usual.value())) continue;
        const Blueprint::Value now{&type, usual.value()};

        for (std::size_t each = 0; each < world.entity_capacity(); ++each)
            if (const Entity entity = world.entity_at(each); entity && !was_given(entity, type))
                merger.merge_component(old, now, entity);
        const bool from_set_up = set_up.resources.find(type) != nullptr &&
                                 !Editor::of(inherited).store().find_resource(*type.key);
        if (Resource* const resource = from_set_up ? nullptr : store.find_resource(*type.key))
            merger.merge_in_place(old, now, resource->value);
    }
}

}  // namespace loam::detail
