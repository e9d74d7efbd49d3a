#include "clear_matches.hpp"

#include "merger.hpp"

#include <loam/ecs/hierarchy.hpp>
#include <loam/ecs/labels.hpp>

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <utility>

namespace loam::detail {
namespace {

class ClearMatcher {
public:
    ClearMatcher(const World& world, const Blueprint& fresh, NewTypeTest is_new)
        : world_(world), is_new_(is_new) {
        for (const Blueprint::Row& row : fresh.rows) {
            ids_hold_ = ids_hold_ && (!world.alive(row.entity) || fits(row, row.entity));
            gains_[sum_of_types(row, false)].insert(sum_of_types(row, true));
            for (const Blueprint::Value& value : row.values) ++rows_with_[value.type];
            if (const Name* const name = row.find<Name>()) ++rows_named_[name->text];
        }
        world.each_value([&](const StateValues& values) {
            if (values.entities == nullptr) return;
            Entity& holder = sole_holder_.emplace(values.type, values.entities[0]).first->second;
            if (values.count > 1 || holder != values.entities[0]) holder = {};
        });
    }

    [[nodiscard]] bool gains_any(const Blueprint::Row& row) const {
        return sum_of_types(row, true) != 0;
    }

    /// The entity with the row's own id, if no id seems to have shifted.
    [[nodiscard]] Entity by_id(const Blueprint::Row& row) const {
        if (!ids_hold_ || !world_.alive(row.entity)) return {};
        if (!gains_any(row)) return row.entity;
        // It might be a new entity, and the one with its id something that play has spawned.
        const auto is_old = [&](const Blueprint::Value& value) { return !is_new_(*value.type); };
        const auto old_types = std::ranges::count_if(row.values, is_old);
        if (old_types == 0 || old_types != std::ssize(world_.components(row.entity))) return {};
        const auto agrees = [&](const Blueprint::Value& value) {
            return !is_old(value) || !differs(value, world_.component(row.entity, *value.type));
        };
        const bool all_alike = gains_.at(sum_of_types(row, false)).size() == 1;
        const bool telling = std::ranges::any_of(row.values, [&](const Blueprint::Value& value) {
            return is_old(value) && !value.type->name.starts_with("loam::");
        });
        return (all_alike && telling) || std::ranges::all_of(row.values, agrees) ? row.entity
                                                                                 : Entity{};
    }

    /// The entity that alone has a Name or a type which the row alone has.
    [[nodiscard]] Entity by_anchor(const Blueprint::Row& row) const {
        if (const Name* const name = row.find<Name>()) {
            const EntityList named = world_.named(name->text);
            if (rows_named_.at(name->text) == 1 && named.size() == 1 && fits(row, named[0]))
                return named[0];
        }
        for (const Blueprint::Value& value : row.values) {
            const auto holder = sole_holder_.find(value.type);
            if (rows_with_.at(value.type) == 1 && holder != sole_holder_.end() && holder->second &&
                fits(row, holder->second))
                return holder->second;
        }
        return {};
    }

private:
    [[nodiscard]] std::uint64_t sum_of_types(const Blueprint::Row& row, bool new_ones) const {
        std::uint64_t sum = 0;
        for (const Blueprint::Value& value : row.values)
            if (is_new_(*value.type) == new_ones) sum += value.type->id;
        return sum;
    }

    /// Whether it has the row's old types and its name.
    [[nodiscard]] bool fits(const Blueprint::Row& row, Entity entity) const {
        return std::ranges::all_of(row.values, [&](const Blueprint::Value& value) {
            const AnyRef live = world_.component(entity, *value.type);
            if (live.type == nullptr) return is_new_(*value.type);
            return live.find<Name>() == nullptr || !differs(value, live);
        });
    }

    const World& world_;
    NewTypeTest is_new_;
    bool ids_hold_ = true;
    std::map<std::uint64_t, std::set<std::uint64_t>> gains_;  // By the sums of the old types.
    std::map<const TypeInfo*, int> rows_with_;
    std::map<std::string_view, int> rows_named_;
    std::map<const TypeInfo*, Entity> sole_holder_;  // None if there are several.
};

}  // namespace

std::vector<Entity> find_clear_matches(const World& world, Blueprint& fresh, NewTypeTest is_new,
                                       PatchReport& report) {
    const ClearMatcher matcher(world, fresh, is_new);
    // Without a sign of a patch, every row keeps its id, so that the game goes on as it was saved.
    const bool patched = std::ranges::any_of(
        fresh.rows, [&](const Blueprint::Row& row) { return matcher.gains_any(row); });

    std::vector<Entity> ids(fresh.rows.size());
    std::set<Entity> taken;
    for (const bool anchored : {true, false}) {
        for (std::size_t place = 0; place < ids.size(); ++place) {
            const Blueprint::Row& row = fresh.rows[place];
            const Entity found = anchored ? matcher.by_anchor(row) : matcher.by_id(row);
            if (found && !row.unsure && !ids[place] && (patched || found == row.entity) &&
                taken.insert(found).second)
                ids[place] = found;
        }
    }

    for (std::size_t place = 0; place < ids.size(); ++place) {
        Blueprint::Row& row = fresh.rows[place];
        if (ids[place]) continue;
        ids[place] = row.entity;
        if (std::exchange(row.unsure, true)) continue;
        for (const Blueprint::Value& value : row.values)
            if (is_new(*value.type))
                report.warn(value.type->name,
                            "the scene's set-up now has an entity with {}, and this save from Loam "
                            "0.1 has none that clearly is that one; add or spawn it in on_load",
                            value.type->short_name());
    }
    return ids;
}

bool add_new_components(World& world, const Blueprint& fresh, NewTypeTest is_new) {
    bool added = false;
    for (const Blueprint::Row& row : fresh.rows) {
        for (const Blueprint::Value& value : row.values) {
            // A parent may be among the entities that were not found.
            if (row.unsure || !is_new(*value.type) || value.type->key == &type_key<Parent> ||
                !world.alive(row.entity) || world.component(row.entity, *value.type).type)
                continue;
            world.add(row.entity, copy_of(value).ref());
            added = true;
        }
    }
    return added;
}

}  // namespace loam::detail
