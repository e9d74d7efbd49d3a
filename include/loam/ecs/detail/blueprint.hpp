#pragma once

// What a scene's set-up or a prefab gives, before any play. A load compares the one in the save
// with today's; docs/patches.md has the rules.

#include <loam/core/any.hpp>
#include <loam/ecs/entity.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace loam {
class Services;
class World;
}  // namespace loam

namespace loam::detail {

/// Owns the values that its lists point to.
class Blueprint {
public:
    /// A component, a resource or a system's fields. Its bulk is what is packed in it, such as sand
    /// or tiles. Unless it is `whole`, only the hash of that is kept.
    struct Value {
        const TypeInfo* type = nullptr;
        void* data = nullptr;  ///< Null if there is nothing to compare, as in a marker.
        std::uint64_t bulk_hash = 0;
        bool whole = false;
        bool persistent = false;
        bool frozen = false;  ///< A merge leaves it as it was saved.
    };

    /// An entity.
    struct Row {
        Entity entity{};
        std::span<Value> values{};
        std::uint64_t name = 0;   ///< The hash of its `id` in a prefab.
        std::uint64_t label = 0;  ///< A row that has one matches only a row with the same.
        bool foreign = false;     ///< A merge neither spawns nor destroys it.
        bool unsure = false;      ///< It may be another entity than the one that has this id.
        bool lost_types = false;  ///< It had components whose types the program no longer has.

        /// Null if it has none.
        [[nodiscard]] Value* find(const TypeInfo& type) const;
        template <class Component>
        [[nodiscard]] const Component* find() const {
            const Value* const found = find(type_of<Component>());
            return found != nullptr ? static_cast<const Component*>(found->data) : nullptr;
        }
    };

    struct System {
        std::string name;
        Value fields;  ///< Without a type if it has none that can be merged.
    };

    /// A copy of the value, which lasts as long as the blueprint.
    [[nodiscard]] Value keep(AnyRef original, bool whole = false);
    [[nodiscard]] std::span<Value> keep(std::span<const Value> values);
    /// Without any bulk.
    [[nodiscard]] Blueprint clone() const;
    /// Replaces the id of each row, and every reference in the values.
    void translate(FunctionRef<Entity(Entity)> translation);
    /// Visits all that have data.
    void each_value(FunctionRef<void(const Value&)> visit) const;
    /// It is measured once, so ask only of one that is finished.
    [[nodiscard]] std::size_t heap_bytes() const;

    std::vector<Row> rows;  ///< In the order in which they were spawned.
    Row resources;
    std::vector<System> systems;
    bool started = false;  ///< It includes what `init` hooks and Stage::startup did.

private:
    Arena plain_;
    AnyList others_;  // Those that have a destructor.
    mutable std::size_t heap_bytes_ = 0;
};

/// Finds a blueprint's rows by their entities.
class RowIndex {
public:
    static constexpr std::size_t none = ~std::size_t{0};

    explicit RowIndex(const Blueprint& blueprint);

    [[nodiscard]] std::size_t operator[](Entity entity) const;
    [[nodiscard]] std::size_t parent_of(const Blueprint::Row& row) const;

private:
    std::vector<std::pair<Entity, std::size_t>> sorted_;
};

/// How a module takes part in a merge. See Scene::add_merge_rule.
struct MergeRule {
    /// Labels and freezes the rows of a scene's set-up, before they are matched.
    void (*mark)(Blueprint& base, Blueprint& fresh);
    /// Does to a row of the entity's prefab what the module did to the entity when it spawned it.
    void (*adjust)(const World& world, const Services& services, Entity entity,
                   Blueprint::Row& row);
    /// The ids of assets that set-up used, each with that of the one that it uses in its place.
    std::vector<std::pair<std::uint64_t, std::uint64_t>> (*replaced_assets)(const Blueprint& base,
                                                                            const Blueprint& fresh);
    /// For a save without a baseline: marks as `unsure` the rows that the saved world never had,
    /// and that the module will spawn by itself.
    void (*mark_coming)(const World& saved, Blueprint& fresh);
};

}  // namespace loam::detail
