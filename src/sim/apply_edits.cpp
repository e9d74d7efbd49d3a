#include "apply_edits.hpp"

#include "find_scene.hpp"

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

/// Empty if the entity, or with none the world, has no value of that type.
AnyRef find_value(const World& world, Entity entity, const TypeInfo& type) {
    if (entity) return world.component(entity, type);
    const std::vector<AnyRef> resources = world.resources();
    const auto found = std::ranges::find(resources, &type, &AnyRef::type);
    return found != resources.end() ? *found : AnyRef{};
}

Result<> apply(const EditTarget& target, const SetField& edit) {
    World& world = target.scene.world();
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
    if (Result<> set = set_field(type, value.value(), edit.path, edit.json); !set) return set;
    if (!edit.entity) {
        world.insert_resource(value.ref());
        return {};
    }
    const auto* const parent = value.ref().find<Parent>();
    return check_parent(world, edit.entity, parent != nullptr ? parent->entity : Entity{}).map([&] {
        world.add(edit.entity, value.ref());
    });
}

Result<> apply(const EditTarget& target, const AddComponent& edit) {
    World& world = target.scene.world();
    return check_alive(world, edit.entity)
        .and_then([&] { return find_type(edit.type, world.types()); })
        .and_then([&](const TypeInfo* type) -> Result<> {
            if (!type->needs.empty() && !target.scene.uses(type->needs))
                return fail("{} needs the module {}", type->name, type->needs);
            if (!type->has_default()) return fail("{} has no default value", type->name);
            if (world.component(edit.entity, *type).type == nullptr)
                world.add(edit.entity, Any(*type).ref());
            return {};
        });
}

Result<> apply(const EditTarget& target, const RemoveComponent& edit) {
    World& world = target.scene.world();
    return check_alive(world, edit.entity)
        .and_then([&] { return find_type(edit.type, world.types()); })
        .map([&](const TypeInfo* type) { world.remove(edit.entity, *type); });
}

Result<> apply(const EditTarget& target, const DestroyEntity& edit) {
    return check_alive(target.scene.world(), edit.entity).map([&] {
        target.scene.world().destroy(edit.entity);
    });
}

Result<> apply(const EditTarget& target, const SwitchEntity& edit) {
    return check_alive(target.scene.world(), edit.entity).map([&] {
        target.scene.world().set_active(edit.entity, edit.active);
    });
}

Result<> apply(const EditTarget& target, const SwitchSystem& edit) {
    const SystemHandle system = target.scene.schedule().find(edit.name);
    if (!system) return fail("there is no system '{}'", edit.name);
    system.set_enabled(edit.enabled);
    return {};
}

Result<> apply(const EditTarget& target, const SwitchScene& edit) {
    return find_scene(target.definitions, edit.name, {}).map([&](const SceneDefinition* found) {
        target.scenes.go(found->name);
    });
}

template <class... Edit>
struct EditTypes {
    // Comparing with `type_of` also lists the types, so that every program can load a replay.
    static bool has(AnyRef command) { return ((command.type == &type_of<Edit>()) || ...); }

    static Result<> apply_any(const EditTarget& target, AnyRef command) {
        Result<> outcome;
        const auto attempt = [&](const auto* edit) {
            if (edit != nullptr) outcome = apply(target, *edit);
        };
        (attempt(command.find<Edit>()), ...);
        return outcome;
    }
};

using Edits = EditTypes<SetField, AddComponent, RemoveComponent, DestroyEntity, SwitchEntity,
                        SwitchSystem, SwitchScene>;

}  // namespace

bool is_edit(AnyRef command) {
    return Edits::has(command) || command.type == &type_of<StandStill>();
}

void apply_edits(const EditTarget& target, const AnyList& commands) {
    for (const AnyRef command : commands)
        if (const Result<> applied = Edits::apply_any(target, command); !applied)
            log_warning("{} was skipped: {}", command.type->short_name(), applied.error().message);
}

}  // namespace loam::detail
