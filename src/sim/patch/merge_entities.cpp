// The entities that a blueprint has gained and lost. merge_components.cpp has their values.

#include "ecs/editor.hpp"
#include "merger.hpp"

#include <loam/ecs/hierarchy.hpp>
#include <loam/ecs/transform.hpp>

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

namespace loam::detail {

std::vector<std::size_t> rows_to_add(const World& world, const Blueprint& base,
                                     const Blueprint& fresh, const RowPairs& pairs) {
    std::vector<std::size_t> added;
    if (std::ranges::count(pairs.base_of, RowPairs::none) == 0) return added;

    std::vector<std::optional<bool>> alive(fresh.rows.size());
    for (std::size_t row = 0; row < alive.size(); ++row)
        if (const std::size_t old = pairs.base_of[row]; old != RowPairs::none)
            alive[row] = !base.rows[old].unsure && world.alive(base.rows[old].entity);

    const RowIndex index(fresh);
    std::vector<std::size_t> chain;
    for (std::size_t start = 0; start < alive.size(); ++start) {
        std::size_t top = start;
        for (; top != RowIndex::none && !alive[top]; top = index.parent_of(fresh.rows[top])) {
            alive[top] = false;
            chain.push_back(top);
        }
        for (bool lives = top == RowIndex::none || *alive[top]; !chain.empty(); chain.pop_back()) {
            lives = lives && !fresh.rows[chain.back()].foreign;
            alive[chain.back()] = lives;
            if (lives) added.push_back(chain.back());
        }
    }
    return added;
}

Merger::Merger(World& world, PatchReport& report, bool discards)
    : world_(world), report_(report), discards_(discards) {}

void Merger::merge_entities(const BlueprintChange& change) {
    const std::vector<std::size_t>& fresh_of = change.pairs.fresh_of;
    if (std::ranges::count(fresh_of, RowPairs::none) > 0) {
        const RowIndex index(change.base);
        for (std::size_t place = 0; place < fresh_of.size(); ++place) {
            const Blueprint::Row& row = change.base.rows[place];
            if (fresh_of[place] != RowPairs::none || row.foreign || row.unsure ||
                !world_.alive(row.entity))
                continue;
            // One whose parent has gone too shares that one's fate.
            const auto* const parent = world_.find<Parent>(row.entity);
            const std::size_t above = parent != nullptr ? index[parent->entity] : RowIndex::none;
            if (above == RowIndex::none || fresh_of[above] != RowPairs::none)
                remove_subtree(change, index, row.entity);
        }
    }
    for (const std::size_t row : change.added) {
        spawn(change.fresh.rows[row]);
        // A blueprint that was started has what its hooks did already.
        if (!change.fresh.started) spawned_.push_back(change.fresh.rows[row].entity);
    }
}

void Merger::remove_subtree(const BlueprintChange& change, const RowIndex& index, Entity root) {
    std::vector<Entity> members{root};
    std::vector<Entity> survivors;
    bool played = false;
    for (std::size_t i = 0; i < members.size(); ++i) {
        const std::size_t row = index[members[i]];
        if (row != RowIndex::none && change.pairs.fresh_of[row] != RowPairs::none) {
            survivors.push_back(members[i]);
            continue;
        }
        played = played || row == RowIndex::none || was_played_with(change.base.rows[row]);
        for (const Entity child : world_.children(members[i])) members.push_back(child);
    }

    const std::string name = describe_entity(world_, root);
    const std::string_view giver = change.is_prefab ? "its prefab" : "the scene's set-up";
    if (played && !discards_)
        return report_.warn(giver,
                            "{} stays although {} no longer has it, since play has changed it; "
                            "destroy it in on_load if it is to go",
                            name, giver);
    report_.inform(giver, "{} is removed, as {} no longer has it", name, giver);
    for (const Entity survivor : survivors) {
        world_.remove<Parent>(survivor);
        orphans_.insert(survivor);
    }
    world_.destroy(root);
}

void Merger::spawn(const Blueprint::Row& row) {
    std::vector<Any> copies(row.values.size());
    std::vector<Movable> components;
    for (Any& copy : copies) {
        copy = copy_of(row.values[components.size()]);
        components.push_back({copy.type(), copy.value()});
    }
    Editor& editor = Editor::of(world_);
    editor.quietly([&] { editor.spawn_reserved(row.entity, components); });
}

void Merger::announce() {
    for (const Entity entity : std::exchange(spawned_, {})) Editor::of(world_).announce(entity);
}

bool Merger::was_played_with(const Blueprint::Row& row) const {
    // The engine places such a child, and not the game.
    const bool placed = row.find<Parent>() != nullptr && row.find<LocalTransform>() != nullptr;
    const std::vector<AnyRef> components = world_.components(row.entity);
    return components.size() != row.values.size() ||
           std::ranges::any_of(components, [&](AnyRef live) {
               const Blueprint::Value* const given = row.find(*live.type);
               return given == nullptr ||
                      (!(placed && live.find<Transform>() != nullptr) && differs(*given, live));
           });
}

}  // namespace loam::detail
