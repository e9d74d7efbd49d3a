// Between prefabs and worlds. prefab_json.cpp has their text.

#include "editor.hpp"

#include <loam/ecs/prefab.hpp>

#include <algorithm>
#include <map>

namespace loam {
namespace {

using Translate = FunctionRef<Entity(Entity)>;

/// Replaces every Entity in a value, however deep it lies.
void translate_entities(const TypeInfo& type, void* value, Translate translate) {
    auto* const bytes = static_cast<std::byte*>(value);
    if (type.key == &type_key<Entity>) {
        Entity& entity = *static_cast<Entity*>(value);
        entity = entity ? translate(entity) : Entity{};
    } else if (type.kind == TypeKind::structure) {
        for (const TypeInfo::Field& field : type.fields)
            translate_entities(*field.type, bytes + field.offset, translate);
    } else if (type.kind == TypeKind::array) {
        for (std::size_t i = 0; i < type.length; ++i)
            translate_entities(*type.element, bytes + i * type.element->size, translate);
    } else if (type.contents.visit != nullptr) {
        // Built anew, because an entity may be the key of a set or a map.
        const std::size_t size = type.contents.size(value);
        const TypeInfo& element = type.element != nullptr ? *type.element : *type.fields[size].type;
        if (element.kind < TypeKind::structure) return;
        AnyArray copies(element);
        type.contents.visit(value, [&](const void* each) { element.copy(copies.extend(), each); });
        std::size_t next = 0;
        type.contents.rebuild(value, size, [&](void* each) {
            element.assign(each, copies.at(next++));
            translate_entities(element, each, translate);
            return true;
        });
    }
}

Any translated(AnyRef original, Translate translate) {
    Any copy(original);
    translate_entities(*copy.type(), copy.value(), translate);
    return copy;
}

bool is_empty_parent(const Any& component) {
    const Parent* const parent = component.ref().find<Parent>();
    return parent != nullptr && !parent->entity;
}

}  // namespace

Prefab Prefab::of(const World& world, Entity root) {
    require(world.alive(root), "cannot make a prefab of entity {}, which is dead", root.index);
    std::vector<Entity> subtree;
    detail::Editor::of(world).indexes().collect_subtree(root, subtree);
    return of_entities(world, subtree, {});
}

Prefab Prefab::of(const World& world) {
    detail::Editor& editor = detail::Editor::of(world);
    std::vector<Entity> roots;
    for (const auto [entity, parent] :
         world.query<Entity, Optional<const Parent>, IncludeInactive>())
        if (parent == nullptr || !world.alive(parent->entity)) roots.push_back(entity);
    std::ranges::sort(roots);

    std::vector<Entity> entities;
    std::vector<Entity> subtree;
    for (const Entity root : roots) {
        editor.indexes().collect_subtree(root, subtree);
        entities.insert(entities.end(), subtree.begin(), subtree.end());
    }

    std::vector<AnyRef> resources;
    for (const std::unique_ptr<detail::Resource>& resource : editor.store().resources)
        if (!resource->persistent) resources.push_back(resource->value.ref());
    std::ranges::sort(resources, {},
                      [](AnyRef resource) { return std::string_view(resource.type->name); });
    return of_entities(world, entities, resources);
}

Prefab Prefab::of_entities(const World& world, std::span<const Entity> entities,
                           std::span<const AnyRef> resources) {
    std::map<Entity, std::uint32_t> places;
    for (const Entity entity : entities)
        places.emplace(entity, static_cast<std::uint32_t>(places.size()));
    const auto to_place = [&](Entity entity) {
        const auto found = places.find(entity);
        return found != places.end() ? Entity{found->second, 1} : Entity{};
    };

    Prefab prefab;
    for (const Entity entity : entities) {
        std::vector<Any>& components = prefab.items_.emplace_back().components;
        for (const AnyRef component : world.components(entity))
            components.push_back(translated(component, to_place));
        std::erase_if(components, is_empty_parent);
    }
    for (const AnyRef resource : resources)
        prefab.resources_.push_back(translated(resource, to_place));
    return prefab;
}

Entity Prefab::spawn_with(World& world, std::span<const detail::Movable> overrides) const {
    // Kept between calls, so that spawning bullets allocates nothing. No hook can come back in here
    // while they are in use: the guard holds every change back until it ends.
    thread_local std::vector<Entity> entities;
    thread_local std::vector<detail::Movable> components;
    thread_local AnyList copies;

    detail::Editor& editor = detail::Editor::of(world);
    const detail::LoopGuard guard(&world);
    entities.resize(items_.size());
    for (Entity& entity : entities) entity = editor.store().reserve_entity();
    const auto copy_of = [&](const Any& original) -> detail::Movable {
        void* const value = copies.push(original.ref());
        translate_entities(*original.type(), value,
                           [&](Entity place) { return entities[place.index]; });
        return {original.type(), value};
    };

    for (const Any& resource : resources_) editor.store().insert_resource(copy_of(resource));
    for (std::size_t place = 0; place < items_.size(); ++place) {
        components.assign(overrides.begin(), place == 0 ? overrides.end() : overrides.begin());
        for (const Any& component : items_[place].components)
            if (std::ranges::count(components, component.type(), &detail::Movable::type) == 0)
                components.push_back(copy_of(component));
        editor.spawn_reserved(entities[place], components);
    }
    copies.clear();
    return entities.empty() ? Entity{} : entities.front();
}

}  // namespace loam
