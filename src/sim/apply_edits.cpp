#include "apply_edits.hpp"

#include "edit_spawning.hpp"
#include "edit_values.hpp"
#include "find_scene.hpp"
#include "set_field.hpp"

#include <loam/core/log.hpp>
#include <loam/sim/edits.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

Result<> check_alive(const World& world, Entity entity) {
    if (!world.alive(entity)) return fail("entity {} is dead", entity.index);
    return {};
}

/// Left to the world, a dead parent would destroy the child, and a circle would orphan it.
Result<> check_parent(const World& world, Entity child, Entity parent) {
    if (parent && !world.alive(parent)) return fail("the parent, {}, is dead", parent.index);
    for (Entity ancestor = parent; ancestor;) {
        if (ancestor == child) return fail("entity {} would be its own ancestor", child.index);
        const Parent* const next = world.find<Parent>(ancestor);
        ancestor = next != nullptr ? next->entity : Entity{};
    }
    return {};
}

Result<> put_component(World& world, Entity entity, AnyRef component) {
    const auto* const parent = component.find<Parent>();
    return check_parent(world, entity, parent != nullptr ? parent->entity : Entity{}).map([&] {
        world.add(entity, component);
    });
}

/// Empty if the entity, or with none the world, has no value of that type.
AnyRef find_value(const World& world, Entity entity, const TypeInfo& type) {
    if (entity) return world.component(entity, type);
    const std::vector<AnyRef> resources = world.resources();
    const auto found = std::ranges::find(resources, &type, &AnyRef::type);
    return found != resources.end() ? *found : AnyRef{};
}

/// For a SetField or a RestoreField.
Result<> change_value(World& world, const auto& edit,
                      FunctionRef<Result<>(const TypeInfo&, void*)> change) {
    const Result<const TypeInfo*> found = find_type(edit.type, world.types());
    if (!found) return fail(found.error());
    const TypeInfo& type = **found;
    const AnyRef old = find_value(world, edit.entity, type);
    if (old.type == nullptr && !edit.entity) return fail("there is no resource {}", type.name);
    if (old.type == nullptr)
        return check_alive(world, edit.entity).and_then([&]() -> Result<> {
            return fail("entity {} has no {}", edit.entity.index, type.name);
        });
    if (type.is_transient) return fail("{} is transient", type.name);

    // A copy, so that a refused edit leaves no trace.
    Any value(old);
    if (Result<> set = change(type, value.value()); !set) return set;
    if (!edit.entity) {
        world.insert_resource(value.ref());
        return {};
    }
    return put_component(world, edit.entity, value.ref());
}

Result<> apply(const EditScope& target, const SetField& edit) {
    return change_value(target.scene.world(), edit, [&](const TypeInfo& type, void* value) {
        return set_field(type, value, edit.path, edit.json);
    });
}

Result<> apply(const EditScope& target, const AddComponent& edit) {
    World& world = target.scene.world();
    return check_alive(world, edit.entity)
        .and_then([&] { return find_type(edit.type, world.types()); })
        .and_then([&](const TypeInfo* type) -> Result<> {
            if (Result<> usable = check_module_of(*type, target.scene); !usable) return usable;
            if (!type->has_default()) return fail("{} has no default value", type->name);
            if (world.component(edit.entity, *type).type == nullptr)
                world.add(edit.entity, Any(*type).ref());
            return {};
        });
}

Result<> apply(const EditScope& target, const RestoreField& edit) {
    World& world = target.scene.world();
    const auto read = [&](const TypeInfo& type, void* part) {
        return read_part(edit.value, type, part);
    };
    const Result<const TypeInfo*> type = find_type(edit.type, world.types());
    if (!type || !world.alive(edit.entity) || !edit.path.empty() || !(*type)->has_default())
        return change_value(world, edit, [&](const TypeInfo& whole, void* value) {
            return change_field(whole, value, edit.path, read);
        });

    // In one piece, so that no hook sees the default value.
    Any component(**type);
    return check_module_of(**type, target.scene)
        .and_then([&] { return change_field(**type, component.value(), "", read); })
        .and_then([&] { return put_component(world, edit.entity, component.ref()); });
}

Result<> apply(const EditScope& target, const SetData& edit) {
    if (target.services.find<DataFollower>() == nullptr) return fail("it needs an App");
    World& world = target.scene.world();
    TunedData& tuned = world.persistent_resource<TunedData>();
    tuned.add(edit);
    if (tuned.changes.empty()) world.remove_resource<TunedData>();
    return {};
}

Result<> announce(const EditScope& target, const Result<std::vector<Entity>>& spawned) {
    if (auto* const listener = target.services.find<EditListener>())
        listener->spawned(spawned ? *spawned : std::span<const Entity>{});
    return spawned.map([](const auto& /*entities*/) {});
}

Result<> apply(const EditScope& target, const SpawnPrefab& edit) {
    // As the assets name it, so that what it spawns follows the file.
    SpawnPrefab placed = edit;
    if (target.assets_folder)
        placed.source = format_text("{}/{}", *target.assets_folder, edit.source);
    return announce(target, spawn_by_edit(target.scene, placed));
}

Result<> apply(const EditScope& target, const SpawnCopies& edit) {
    return announce(target, spawn_by_edit(target.scene, edit));
}

Result<> apply(const EditScope& target, const RemoveComponent& edit) {
    World& world = target.scene.world();
    return check_alive(world, edit.entity)
        .and_then([&] { return find_type(edit.type, world.types()); })
        .map([&](const TypeInfo* type) { world.remove(edit.entity, *type); });
}

Result<> apply(const EditScope& target, const DestroyEntity& edit) {
    return check_alive(target.scene.world(), edit.entity).map([&] {
        target.scene.world().destroy(edit.entity);
    });
}

Result<> apply(const EditScope& target, const SwitchEntity& edit) {
    return check_alive(target.scene.world(), edit.entity).map([&] {
        target.scene.world().set_active(edit.entity, edit.active);
    });
}

Result<> apply(const EditScope& target, const SwitchSystem& edit) {
    const SystemHandle system = target.scene.schedule().find(edit.name);
    if (!system) return fail("there is no system '{}'", edit.name);
    system.set_enabled(edit.enabled);
    return {};
}

Result<> apply(const EditScope& target, const SwitchScene& edit) {
    return find_scene(target.definitions, edit.name, {}).map([&](const SceneDefinition* found) {
        target.scenes.go(found->name);
    });
}

template <class... Edit>
struct EditTypes {
    // Comparing with `type_of` also lists the types, so that every program can load a replay.
    static bool has(AnyRef command) { return ((command.type == &type_of<Edit>()) || ...); }

    static Result<> apply_any(const EditScope& target, AnyRef command) {
        Result<> outcome;
        const auto attempt = [&](const auto* edit) {
            if (edit != nullptr) outcome = apply(target, *edit);
        };
        (attempt(command.find<Edit>()), ...);
        return outcome;
    }
};

using Edits = EditTypes<SetField, AddComponent, RemoveComponent, DestroyEntity, SwitchEntity,
                        SwitchSystem, SwitchScene, RestoreField, SetData, SpawnPrefab, SpawnCopies>;

}  // namespace

bool is_edit(AnyRef command) {
    return Edits::has(command) || command.type == &type_of<StandStill>();
}

void apply_edits(const EditScope& target, const AnyList& commands) {
    for (const AnyRef command : commands) {
        const Result<> applied = Edits::apply_any(target, command);
        if (applied) continue;
        log_warning("{} was skipped: {}", command.type->short_name(), applied.error().message);
        if (auto* const listener = target.services.find<EditListener>())
            listener->skipped(applied.error());
    }
    World& world = target.scene.world();
    for (const AnyRef command : commands)
        if (const auto* still = command.find<StandStill>(); still && still->place_children)
            propagate_transforms(world);
    // Even without an edit, since a rewind or a load may have brought other data.
    if (auto* const follower = target.services.find<DataFollower>()) {
        static const TunedData untuned;
        const auto* const tuned = world.find_resource<const TunedData>();
        follower->follow(tuned != nullptr ? *tuned : untuned);
    }
}

}  // namespace loam::detail
