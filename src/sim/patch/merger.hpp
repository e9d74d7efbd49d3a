#pragma once

#include "report.hpp"
#include "row_pairs.hpp"

#include <loam/ecs/detail/blueprint.hpp>
#include <loam/ecs/world.hpp>

#include <cstddef>
#include <cstdint>
#include <map>
#include <set>
#include <span>
#include <vector>

namespace loam::detail {

/// An old blueprint and today's, both with the ids of the loaded world.
struct BlueprintChange {
    const Blueprint& base;
    const Blueprint& fresh;
    const RowPairs& pairs;
    /// The fresh rows that are to be spawned, parents first. Their ids are reserved.
    std::span<const std::size_t> added;
    bool is_prefab = false;
};

/// The fresh rows that are new, and whose parents will be alive. Parents come first.
[[nodiscard]] std::vector<std::size_t> rows_to_add(const World& world, const Blueprint& base,
                                                   const Blueprint& fresh, const RowPairs& pairs);

/// Brings the changes between blueprints into a loaded world.
class Merger {
public:
    /// With `discards`, what a blueprint no longer has goes even if play has changed it.
    Merger(World& world, PatchReport& report, bool discards);

    /// Destroys and spawns entities. `merge_components` comes next.
    void merge_entities(const BlueprintChange& change);
    void merge_components(const BlueprintChange& change);
    /// One that `may_go` is removed if only the base has it.
    void merge_resources(const Blueprint& base, const Blueprint& fresh,
                         FunctionRef<bool(const TypeInfo&)> may_go);
    /// For a resource or a system's fields.
    void merge_in_place(const Blueprint::Value& base, const Blueprint::Value& fresh, Any& live);
    void merge_component(const Blueprint::Value& base, const Blueprint::Value& fresh,
                         Entity entity);
    /// Calls the `on_added` hooks of the entities that were spawned, now that all are whole.
    void announce();

    /// For each handle that a blueprint no longer gives, what it gives in its place.
    [[nodiscard]] const std::map<std::uint64_t, std::set<std::uint64_t>>& replaced_handles() const {
        return replaced_handles_;
    }

private:
    void remove_subtree(const BlueprintChange& change, const RowIndex& index, Entity root);
    void spawn(const Blueprint::Row& row);
    void merge_row(const BlueprintChange& change, std::size_t fresh_row);
    void gain(Entity entity, const Blueprint::Value& value, bool quietly);
    void lose(Entity entity, const Blueprint::Value& value);
    /// Empty if the live value stays as it is. `entity` is none unless it is a component.
    [[nodiscard]] Any merged(const Blueprint::Value& base, const Blueprint::Value& fresh,
                             AnyRef live, Entity entity);
    void note_handles(const Blueprint::Value& base, const Blueprint::Value& fresh);
    [[nodiscard]] bool was_played_with(const Blueprint::Row& row) const;
    /// False for a Parent that names a dead entity, which would take its child along.
    [[nodiscard]] bool can_add(AnyRef component) const;

    World& world_;
    PatchReport& report_;
    bool discards_;
    std::set<Entity> orphans_;  // Set free, so that they do not die with their old parents.
    std::vector<Entity> spawned_;
    std::map<std::uint64_t, std::set<std::uint64_t>> replaced_handles_;
};

/// A value of its own. It is the default one where the blueprint holds none.
[[nodiscard]] Any copy_of(const Blueprint::Value& value);
/// Whether the live value is another than the blueprint gave.
[[nodiscard]] bool differs(const Blueprint::Value& given, AnyRef live);

}  // namespace loam::detail
