#pragma once

#include <loam/ecs/detail/store.hpp>
#include <loam/ecs/hierarchy.hpp>

#include <map>

namespace loam::detail {

/// Entities by Name and by Parent. These are caches: each list is in the order of the entities'
/// indices, so that one which was built again after a restore is the same.
class Indexes {
public:
    explicit Indexes(Store& store) : store_(store) {}

    [[nodiscard]] static bool covers(const TypeInfo& type) {
        return type.key == &type_key<Name> || type.key == &type_key<Parent>;
    }

    /// Call after the entity has got such a component, and before it loses it.
    void add(Entity entity, const TypeInfo& type);
    void remove(Entity entity, const TypeInfo& type);
    void rebuild();

    [[nodiscard]] std::span<const Entity> named(std::string_view name) const;
    [[nodiscard]] std::span<const Entity> children(Entity parent) const {
        if (parent.index >= children_.size() || store_.record(parent) == nullptr) return {};
        return children_[parent.index];
    }
    /// The entity and all its descendants, each after its parent.
    void collect_subtree(Entity root, std::vector<Entity>& subtree) const;
    /// Null for an entity without one.
    [[nodiscard]] Parent* parent_of(Entity child) const;

private:
    std::vector<Entity>& list_of_children(Entity parent);
    [[nodiscard]] const std::string& name_of(Entity entity) const;
    [[nodiscard]] bool descends_from(Entity entity, Entity ancestor) const;

    Store& store_;
    std::map<std::string, std::vector<Entity>, std::less<>> named_;
    std::vector<std::vector<Entity>> children_;  // By the parent's index.
};

}  // namespace loam::detail
