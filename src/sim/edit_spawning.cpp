#include "edit_spawning.hpp"

#include "edit_values.hpp"

#include <loam/ecs/entity_references.hpp>
#include <loam/ecs/prefab.hpp>

#include <algorithm>
#include <cmath>
#include <map>

namespace loam::detail {
namespace {

using EntityMap = std::map<Entity, Entity>;

/// True if it held one of them.
bool replace_references(Any& value, const EntityMap& replacements) {
    bool found_one = false;
    translate_entities(*value.type(), value.value(), [&](Entity entity) {
        const auto found = replacements.find(entity);
        found_one = found_one || found != replacements.end();
        return found != replacements.end() ? found->second : entity;
    });
    return found_one;
}

std::vector<Entity> living_entities(const World& world) {
    std::vector<Entity> entities;
    for (std::size_t index = 0; index < world.entity_capacity(); ++index)
        if (const Entity entity = world.entity_at(index)) entities.push_back(entity);
    return entities;
}

void replace_in_world(World& world, const EntityMap& replacements) {
    // All are found first, since a change may move the others.
    std::vector<std::pair<Entity, Any>> changed;
    const auto look_at = [&](Entity owner, AnyRef value) {
        if (value.type->is_transient || value.type->kind == TypeKind::packed) return;
        if (Any copy(value); replace_references(copy, replacements))
            changed.emplace_back(owner, std::move(copy));
    };
    for (const Entity entity : living_entities(world))
        for (const AnyRef component : world.components(entity)) look_at(entity, component);
    for (const AnyRef resource : world.resources()) look_at({}, resource);
    for (const auto& [owner, value] : changed)
        owner ? world.add(owner, value.ref()) : world.insert_resource(value.ref());
}

Result<> check_component(AnyRef component, const Scene& scene) {
    const TypeInfo& type = *component.type;
    const std::string_view flaw = type.flaw != nullptr ? type.flaw(component.value) : "";
    if (!flaw.empty()) return fail("{}", flaw);
    return check_module_of(type, scene);
}

/// A second hero would end the game with the next step, so it goes again.
Result<std::vector<Entity>> keep_unless_crowded(Scene& scene, std::vector<Entity> spawned) {
    for (const Entity entity : spawned) {
        const Result<> alone = scene.schedule().check_singles(entity);
        if (alone) continue;
        for (const Entity each : spawned) scene.world().destroy(each);
        return fail(alone.error());
    }
    return spawned;
}

/// A copy's parent is an earlier copy, or else an entity that stays.
Result<std::vector<std::vector<Any>>> read_copies(const Scene& scene, const SpawnCopies& edit) {
    const World& world = scene.world();
    std::vector<std::vector<Any>> copies;
    std::map<Entity, std::size_t> places;
    for (const SpawnCopies::Copy& copy : edit.copies) places.emplace(copy.original, places.size());
    for (const SpawnCopies::Copy& copy : edit.copies) {
        if (edit.replace_originals && world.alive(copy.original))
            return fail("entity {} is still there", copy.original.index);
        Result<std::vector<Any>> components = read_components(copy.components, world.types());
        if (!components) return fail(components.error());
        for (const Any& component : *components) {
            if (const Result<> usable = check_component(component.ref(), scene); !usable)
                return fail(usable.error());
            const auto* const parent = component.ref().find<Parent>();
            if (parent == nullptr || !parent->entity) continue;
            const auto place = places.find(parent->entity);
            if (place != places.end() ? place->second >= copies.size()
                                      : !world.alive(parent->entity))
                return fail("the parent, {}, is not there", parent->entity.index);
        }
        copies.push_back(std::move(*components));
    }
    return copies;
}

}  // namespace

Result<> check_module_of(const TypeInfo& type, const Scene& scene) {
    if (type.needs.empty() || scene.uses(type.needs)) return {};
    return fail("{} needs the module {}", type.name, type.needs);
}

Result<std::vector<Entity>> spawn_by_edit(Scene& scene, const SpawnPrefab& edit) {
    if (!std::isfinite(edit.position.x + edit.position.y))
        return fail("expected a finite position");
    const Result<Prefab> prefab = Prefab::parse(edit.json, edit.source);
    if (!prefab) return fail(prefab.error());
    World trial;
    const Entity first = prefab->spawn(trial);
    if (!trial.resources().empty()) return fail("{}: it has resources", edit.source);
    for (const Entity entity : living_entities(trial))
        for (const AnyRef component : trial.components(entity))
            if (const Result<> usable = check_component(component, scene); !usable)
                return fail("{}: {}", edit.source, usable.error().message);

    Transform place = trial.has<Transform>(first) ? trial.get<Transform>(first) : Transform{};
    const Vec2 shift = edit.position - std::exchange(place.position, edit.position);
    World& world = scene.world();
    const std::vector<Entity> before = living_entities(world);
    const Entity root = prefab->spawn(world, place);
    std::vector<Entity> spawned;
    std::ranges::set_difference(living_entities(world), before, std::back_inserter(spawned));
    for (const Entity entity : spawned)
        if (auto* const transform = world.find<Transform>(entity); transform && entity != root)
            transform->position += shift;
    return keep_unless_crowded(scene, std::move(spawned));
}

Result<std::vector<Entity>> spawn_by_edit(Scene& scene, const SpawnCopies& edit) {
    Result<std::vector<std::vector<Any>>> copies = read_copies(scene, edit);
    if (!copies) return fail(copies.error());

    // They stay inactive until all are whole, so that no hook sees half of one.
    World& world = scene.world();
    std::vector<Entity> spawned;
    EntityMap replacements;
    for (const SpawnCopies::Copy& copy : edit.copies)
        replacements[copy.original] = spawned.emplace_back(world.spawn(Inactive{}));
    for (std::size_t index = 0; index < spawned.size(); ++index) {
        for (Any& component : (*copies)[index]) {
            replace_references(component, replacements);
            if (world.alive(spawned[index])) world.add(spawned[index], component.ref());
        }
    }
    for (std::size_t index = 0; index < spawned.size(); ++index)
        if (std::ranges::count((*copies)[index], &type_of<Inactive>(), &Any::type) == 0)
            world.remove<Inactive>(spawned[index]);

    Result<std::vector<Entity>> kept = keep_unless_crowded(scene, std::move(spawned));
    if (kept && edit.replace_originals) replace_in_world(world, replacements);
    return kept;
}

}  // namespace loam::detail
