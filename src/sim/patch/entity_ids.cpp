#include "entity_ids.hpp"

#include "ecs/editor.hpp"

#include <loam/ecs/detail/merge_values.hpp>

#include <map>
#include <utility>

namespace loam::detail {
namespace {

/// Two rows cannot share an index, so the one that is less sure of its id loses that.
std::vector<bool> claim_indices(const Blueprint& fresh, std::span<Entity> ids, std::size_t count) {
    std::vector<bool> taken(count);
    for (const bool sure : {true, false}) {
        for (std::size_t row = 0; row < ids.size(); ++row) {
            Entity& id = ids[row];
            if (!id || sure == (fresh.rows[row].unsure || is_absent(id))) continue;
            if (id.index >= taken.size() || taken[id.index]) id = {};
            if (id) taken[id.index] = true;
        }
    }
    return taken;
}

/// A world with the inherited resources, whose next ids are `firsts`.
std::shared_ptr<const WorldSnapshot> handing_out(std::vector<Entity> firsts,
                                                 const World& inherited) {
    World planned;
    planned.inherit_resources(inherited);
    Store& next = Editor::of(planned).store();
    for (; !firsts.empty(); firsts.pop_back()) {
        const Entity first = firsts.back();
        if (first.index >= next.records.size()) next.records.resize(first.index + std::size_t{1});
        next.records[first.index].generation = first.generation;
        next.free_indices.push_back(first.index);
    }
    auto inheritance = std::make_shared<WorldSnapshot>();
    planned.snapshot(*inheritance);
    return inheritance;
}

}  // namespace

EntityIds::EntityIds(const WorldSnapshot& inheritance) {
    inherited_.restore(inheritance);
}

std::vector<std::uint32_t> EntityIds::order(std::size_t capacity) const {
    const Store& store = Editor::of(inherited_).store();
    std::vector<std::uint32_t> indices(store.free_indices.rbegin(), store.free_indices.rend());
    for (std::size_t index = store.records.size(); index < capacity; ++index)
        indices.push_back(static_cast<std::uint32_t>(index));
    return indices;
}

std::uint32_t EntityIds::forerunners_of(Entity fresh) const {
    const std::vector<EntityRecord>& records = Editor::of(inherited_).store().records;
    return fresh.generation - (fresh.index < records.size() ? records[fresh.index].generation : 1);
}

Entity EntityIds::reserve(World& world, Entity fresh) const {
    std::vector<EntityRecord>& records = Editor::of(world).store().records;
    records.push_back({1 + forerunners_of(fresh)});
    return {static_cast<std::uint32_t>(records.size() - 1), records.back().generation};
}

std::shared_ptr<const WorldSnapshot> EntityIds::plan(const Blueprint& fresh,
                                                     std::span<const std::uint32_t> order,
                                                     std::span<Entity> ids,
                                                     std::size_t saved_capacity) const {
    bool same = true;
    for (std::size_t row = 0; row < ids.size(); ++row) {
        if (!ids[row] && is_absent(fresh.rows[row].entity)) ids[row] = fresh.rows[row].entity;
        same = same && ids[row] == fresh.rows[row].entity;
    }
    if (same) return nullptr;

    std::vector<bool> taken = claim_indices(fresh, ids, saved_capacity + order.size());
    std::map<std::uint32_t, std::size_t> rows;
    for (std::size_t row = 0; row < ids.size(); ++row) rows[fresh.rows[row].entity.index] = row;
    std::vector<Entity> firsts;  // The first entity of each index.
    std::uint32_t spare = 0;
    for (const std::uint32_t index : order) {
        const auto found = rows.find(index);
        Entity unused;
        Entity& id = found != rows.end() ? ids[found->second] : unused;
        const std::uint32_t before =
            found != rows.end() ? forerunners_of(fresh.rows[found->second].entity) : 0;
        if (!id) {
            while (taken[spare]) ++spare;
            id = {spare++, absent_generation + before};
        }
        firsts.push_back({id.index, id.generation > before ? id.generation - before : 1});
    }

    return handing_out(std::move(firsts), inherited_);
}

}  // namespace loam::detail
