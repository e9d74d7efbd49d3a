// The components and resources that a blueprint has gained, lost and changed.

#include "ecs/editor.hpp"
#include "ecs/inner_values.hpp"
#include "merger.hpp"

#include <loam/ecs/detail/merge_values.hpp>
#include <loam/ecs/hierarchy.hpp>

#include <algorithm>
#include <string>
#include <utility>

namespace loam::detail {
namespace {

std::vector<std::uint64_t> handles_in(const Blueprint::Value& value) {
    std::vector<std::uint64_t> ids;
    each_inner({value.type, value.data}, Inner::handle, [&](AnyRef handle) {
        ids.push_back(*static_cast<const std::uint64_t*>(handle.value));
    });
    return ids;
}

std::string_view flaw_of(AnyRef value) {
    return value.type->flaw != nullptr ? value.type->flaw(value.value) : "";
}

void report_kept_lists(std::span<const KeptList> kept, const TypeInfo& type, std::string_view owner,
                       PatchReport& report) {
    for (const auto& [field, with_neighbours] : kept)
        report.warn(format_text("{}.{}", type.name, field),
                    "the list '{}' in {} stays as it was saved{}, since both play and the patch "
                    "have changed it; bring it up to date in on_load",
                    field, owner, with_neighbours ? ", and so do the fields beside it" : "");
}

}  // namespace

Any copy_of(const Blueprint::Value& value) {
    return value.data != nullptr ? Any(AnyRef{value.type, value.data}) : Any(*value.type);
}

bool differs(const Blueprint::Value& given, AnyRef live) {
    const TypeInfo& type = *live.type;
    if (type.is_marker || type.is_transient) return false;
    if (given.bulk_hash != 0 && given.bulk_hash != hash_bulk(live)) return true;
    return type.kind != TypeKind::packed &&
           (given.data == nullptr || !same_values(type, given.data, live.value));
}

void Merger::merge_components(const BlueprintChange& change) {
    for (std::size_t row = 0; row < change.fresh.rows.size(); ++row)
        if (change.pairs.base_of[row] != RowPairs::none) merge_row(change, row);
}

void Merger::merge_row(const BlueprintChange& change, std::size_t fresh_row) {
    const Blueprint::Row& fresh = change.fresh.rows[fresh_row];
    const Blueprint::Row& base = change.base.rows[change.pairs.base_of[fresh_row]];
    const Entity entity = base.entity;
    if (base.unsure) return;
    if (change.pairs.guessed[fresh_row] && (!world_.alive(entity) || was_played_with(base)))
        report_.warn("",
                     "play has {0} {1}, and the load has guessed which entity that is after the "
                     "patch, so the wrong one may be {0}; give it a Name that stays the same",
                     world_.alive(entity) ? "changed" : "destroyed", describe_entity(base));
    if (!world_.alive(entity)) return;

    Overrides overrides{};
    const Origins& origins = Editor::of(world_).store().origins;
    if (const Origins::Slot* const origin = change.is_prefab ? origins.find(entity) : nullptr)
        overrides = origins.uses[origin->use].overrides;
    const auto follows = [&](const Blueprint::Value& value) {
        return !value.frozen && std::ranges::count(overrides, value.type) == 0;
    };

    for (const Blueprint::Value& old : base.values)
        if (follows(old) && fresh.find(*old.type) == nullptr) lose(entity, old);
    // The values first, so that the hooks of what it gains see them.
    for (const Blueprint::Value& value : fresh.values)
        if (const Blueprint::Value* const old = base.find(*value.type); old && follows(value))
            merge_component(*old, value, entity);
    for (const Blueprint::Value& value : fresh.values) {
        const bool adopted = value.type->key == &type_key<Parent> && orphans_.contains(entity);
        if (adopted || (follows(value) && base.find(*value.type) == nullptr))
            gain(entity, value, change.fresh.started);
    }
}

bool Merger::can_add(AnyRef component) const {
    const auto* const parent = component.find<Parent>();
    return parent == nullptr || !parent->entity || world_.alive(parent->entity);
}

void Merger::gain(Entity entity, const Blueprint::Value& value, bool quietly) {
    if (!world_.alive(entity) || world_.component(entity, *value.type).type != nullptr) return;
    const Any copy = copy_of(value);
    if (!can_add(copy.ref())) return;
    const auto add = [&] { world_.add(entity, copy.ref()); };
    quietly ? Editor::of(world_).quietly(add) : add();
}

void Merger::lose(Entity entity, const Blueprint::Value& value) {
    const AnyRef live = world_.component(entity, *value.type);
    if (live.type == nullptr) return;
    if (discards_ || !differs(value, live)) return world_.remove(entity, *value.type);
    report_.warn(value.type->name,
                 "{} keeps its {} although it is no longer given one, since play has changed "
                 "that; remove it in on_load if it is to go",
                 describe_entity(world_, entity), value.type->short_name());
}

void Merger::merge_component(const Blueprint::Value& base, const Blueprint::Value& fresh,
                             Entity entity) {
    const AnyRef live = world_.component(entity, *fresh.type);
    if (live.type == nullptr) return;
    if (const Any result = merged(base, fresh, live, entity);
        result.type() != nullptr && can_add(result.ref()))
        world_.add(entity, result.ref());
}

void Merger::merge_in_place(const Blueprint::Value& base, const Blueprint::Value& fresh,
                            Any& live) {
    if (const Any result = merged(base, fresh, live.ref(), {}); result.type() != nullptr)
        live = result;
}

void Merger::merge_resources(const Blueprint& base, const Blueprint& fresh,
                             FunctionRef<bool(const TypeInfo&)> may_go) {
    Store& store = Editor::of(world_).store();
    for (const Blueprint::Value& value : fresh.resources.values) {
        const Blueprint::Value* const old = base.resources.find(*value.type);
        Resource* const live = store.find_resource(*value.type->key);
        if (old == nullptr && live == nullptr)
            store.resource_for(*value.type) = {copy_of(value), value.persistent};
        if (old == nullptr || live == nullptr) continue;
        merge_in_place(*old, value, live->value);
        if (old->persistent != value.persistent) live->persistent = value.persistent;
    }
    std::erase_if(store.resources, [&](const auto& live) {
        const TypeInfo& type = *live->value.type();
        const Blueprint::Value* const old = base.resources.find(type);
        if (old == nullptr || fresh.resources.find(type) != nullptr || live->persistent)
            return false;
        return may_go(type) && (discards_ || !differs(*old, live->value.ref()));
    });
}

Any Merger::merged(const Blueprint::Value& base, const Blueprint::Value& fresh, AnyRef live,
                   Entity entity) {
    const TypeInfo& type = *live.type;
    const auto owner = [&] {
        return entity
                   ? format_text("the {} of {}", type.short_name(), describe_entity(world_, entity))
                   : std::string(type.short_name());
    };
    const bool new_values =
        base.data != nullptr && fresh.data != nullptr && !same_values(type, base.data, fresh.data);
    bool new_bulk = fresh.whole && fresh.bulk_hash != base.bulk_hash;
    if (new_bulk && base.bulk_hash != 0 && hash_bulk(live) != base.bulk_hash) {
        new_bulk = false;
        if (type.holds_stores && hash_bulk(live) != fresh.bulk_hash)
            report_.warn(type.name,
                         "the cells in {} stay as they were saved, since both play and the "
                         "new set-up have changed them",
                         owner());
    }
    if (!new_values && !new_bulk) return {};

    Any result(live);
    if (new_values) note_handles(base, fresh);
    if (new_bulk) assign_parts(type, result.value(), fresh.data, Parts::bulk);
    std::vector<KeptList> kept;
    const bool changed =
        new_values && merge_values(type, base.data, fresh.data, result.value(), &kept);
    if (!kept.empty()) report_kept_lists(kept, type, owner(), report_);
    if (!changed && !new_bulk) return {};
    if (flaw_of(result.ref()).empty() || !flaw_of(live).empty()) return result;
    report_.warn(type.name, "{} stays as it was saved, since with its new values {}", owner(),
                 flaw_of(result.ref()));
    return {};
}

void Merger::note_handles(const Blueprint::Value& base, const Blueprint::Value& fresh) {
    const std::vector<std::uint64_t> before = handles_in(base);
    const std::vector<std::uint64_t> now = handles_in(fresh);
    for (std::size_t i = 0; i < before.size() && before.size() == now.size(); ++i)
        if (before[i] != now[i] && now[i] != 0) replaced_handles_[before[i]].insert(now[i]);
}

}  // namespace loam::detail
