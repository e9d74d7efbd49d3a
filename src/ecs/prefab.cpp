// Between prefabs and worlds. prefab_json.cpp has their text.

#include "editor.hpp"
#include "inner_values.hpp"

#include <loam/ecs/detail/prefab_record.hpp>
#include <loam/ecs/prefab.hpp>

#include <algorithm>
#include <map>

namespace loam {
namespace {

using Translate = FunctionRef<Entity(Entity)>;

Any translated(AnyRef original, Translate translate) {
    Any copy(original);
    detail::translate_entities(*copy.type(), copy.value(), translate);
    return copy;
}

bool is_empty_parent(const Any& component) {
    const Parent* const parent = component.ref().find<Parent>();
    return parent != nullptr && !parent->entity;
}

detail::PrefabUse with_overrides(detail::PrefabUse use, std::span<const detail::Movable> given) {
    for (const detail::Movable& value : given) {
        const auto place = std::ranges::find_if(use.overrides, [&](const TypeInfo* type) {
            return type == nullptr || type == value.type;
        });
        if (place != use.overrides.end()) *place = value.type;
    }
    return use;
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

    const detail::Origins& origins = detail::Editor::of(world).store().origins;
    std::map<std::uint32_t, std::uint32_t> instances;

    Prefab prefab;
    for (const Entity entity : entities) {
        Item& item = prefab.items_.emplace_back();
        for (const AnyRef component : world.components(entity))
            item.components.push_back(translated(component, to_place));
        std::erase_if(item.components, is_empty_parent);

        const detail::Origins::Slot* const origin = origins.find(entity);
        if (origin == nullptr) continue;
        item.use = origins.uses[origin->use];
        item.item = origin->item;
        item.instance = instances.emplace(origin->instance, prefab.instances_).first->second;
        prefab.instances_ = static_cast<std::uint32_t>(instances.size());
    }
    for (const AnyRef resource : resources)
        prefab.resources_.push_back(translated(resource, to_place));
    return prefab;
}

void Prefab::set_source(std::string_view source) {
    detail::Blueprint blueprint;
    const auto keep = [&](const std::vector<Any>& originals) {
        std::vector<detail::Blueprint::Value> values;
        values.reserve(originals.size());
        for (const Any& original : originals) values.push_back(blueprint.keep(original.ref()));
        return blueprint.keep(values);
    };
    for (Item& item : items_) {
        item.item = static_cast<std::uint32_t>(blueprint.rows.size());
        blueprint.rows.push_back(
            {{item.item, 1}, keep(item.components), item.id.empty() ? 0 : hash_name(item.id)});
    }
    blueprint.resources.values = keep(resources_);

    listing_ = detail::list_prefab(
        std::make_shared<const detail::PrefabRecord>(std::string(source), std::move(blueprint)));
    for (Item& item : items_) item.use.prefab = listing_->record;
    instances_ = 1;
}

std::shared_ptr<const detail::PrefabRecord> Prefab::record() const {
    return listing_ != nullptr ? listing_->record : nullptr;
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
        detail::translate_entities(*original.type(), value,
                                   [&](Entity place) { return entities[place.index]; });
        return {original.type(), value};
    };

    for (const Any& resource : resources_) editor.store().insert_resource(copy_of(resource));
    detail::Origins& origins = editor.store().origins;
    for (std::size_t place = 0; place < items_.size(); ++place) {
        const Item& item = items_[place];
        components.assign(overrides.begin(), place == 0 ? overrides.end() : overrides.begin());
        if (item.use.prefab != nullptr)
            origins.set(editor.store(), entities[place], with_overrides(item.use, components),
                        item.item, origins.next_instance + item.instance);
        for (const Any& component : item.components)
            if (std::ranges::count(components, component.type(), &detail::Movable::type) == 0)
                components.push_back(copy_of(component));
        editor.spawn_reserved(entities[place], components);
    }
    origins.next_instance += instances_;
    copies.clear();
    return entities.empty() ? Entity{} : entities.front();
}

}  // namespace loam
