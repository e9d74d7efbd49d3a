#include "indexes.hpp"

#include <loam/core/log.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

void insert_sorted(std::vector<Entity>& entities, Entity entity) {
    entities.insert(std::ranges::lower_bound(entities, entity), entity);
}

void erase_sorted(std::vector<Entity>& entities, Entity entity) {
    const auto found = std::ranges::lower_bound(entities, entity);
    if (found != entities.end() && *found == entity) entities.erase(found);
}

}  // namespace

void Indexes::add(Entity entity, const TypeInfo& type) {
    if (type.key == &type_key<Name>) return insert_sorted(named_[name_of(entity)], entity);
    if (type.key != &type_key<Parent>) return;

    Entity& parent = parent_of(entity)->entity;
    if (store_.record(parent) == nullptr) return;
    if (parent == entity || (!children(entity).empty() && descends_from(parent, entity))) {
        log_error(
            "entity {} cannot be a child of {}, which is itself or its descendant; it now has "
            "no parent",
            entity.index, parent.index);
        parent = {};
        return;
    }
    insert_sorted(list_of_children(parent), entity);
}

void Indexes::remove(Entity entity, const TypeInfo& type) {
    if (type.key == &type_key<Name>) {
        const auto namesakes = named_.find(name_of(entity));
        erase_sorted(namesakes->second, entity);
        if (namesakes->second.empty()) named_.erase(namesakes);
    } else if (type.key == &type_key<Parent>) {
        const Entity parent = parent_of(entity)->entity;
        if (!children(parent).empty()) erase_sorted(children_[parent.index], entity);
    }
}

void Indexes::rebuild() {
    for (auto& [name, entities] : named_) entities.clear();
    for (std::vector<Entity>& entities : children_) entities.clear();
    for (const Table* table : store_.tables_by_key) {
        if (table->column[type_of<Name>()] != nullptr)
            for (const Entity entity : table->entities) named_[name_of(entity)].push_back(entity);
        if (table->column[type_of<Parent>()] != nullptr)
            for (const Entity entity : table->entities)
                if (const Entity parent = parent_of(entity)->entity;
                    store_.record(parent) != nullptr)
                    list_of_children(parent).push_back(entity);
    }
    std::erase_if(named_, [](const auto& entry) { return entry.second.empty(); });
    for (auto& [name, entities] : named_) std::ranges::sort(entities);
    for (std::vector<Entity>& entities : children_) std::ranges::sort(entities);
}

std::vector<Entity>& Indexes::list_of_children(Entity parent) {
    if (parent.index >= children_.size()) children_.resize(parent.index + 1);
    return children_[parent.index];
}

std::span<const Entity> Indexes::named(std::string_view name) const {
    const auto found = named_.find(name);
    return found != named_.end() ? found->second : std::span<const Entity>{};
}

void Indexes::collect_subtree(Entity root, std::vector<Entity>& subtree) const {
    subtree.assign(1, root);
    for (std::size_t i = 0; i < subtree.size(); ++i) {
        const std::span<const Entity> next = children(subtree[i]);
        subtree.insert(subtree.end(), next.begin(), next.end());
    }
}

Parent* Indexes::parent_of(Entity child) const {
    const Place place = store_.place(child, type_of<Parent>());
    return place.column != nullptr ? static_cast<Parent*>(place.column->at(place.row)) : nullptr;
}

const std::string& Indexes::name_of(Entity entity) const {
    const Place place = store_.place(entity, type_of<Name>());
    return static_cast<const Name*>(place.column->at(place.row))->text;
}

bool Indexes::descends_from(Entity entity, Entity ancestor) const {
    while (entity != ancestor) {
        const Parent* const parent = parent_of(entity);
        if (parent == nullptr) break;
        entity = parent->entity;
    }
    return entity == ancestor;
}

}  // namespace loam::detail
