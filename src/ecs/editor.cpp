// Hooks always run inside a LoopGuard. What they change is therefore put off until the change that
// they are hearing of is complete, and none of these functions is ever entered twice.

#include "editor.hpp"

#include <algorithm>

namespace loam::detail {

void LoopGuard::enter(World& world) {
    Editor::of(world).enter_loop();
}

void LoopGuard::leave(World& world) {
    Editor::of(world).leave_loop();
}

Editor::Editor(World& world) : world_(world), store_(world.store_), indexes_(store_) {
    store_.on_new_table = [this](Table& table) { add_to_queries(table); };
    store_.on_freeing_tables = [this] {
        for (auto& [key, query] : queries_) query.forget_freed_tables();
    };
}

void Editor::leave_loop() {
    // What hooks put off meanwhile joins the end of the queue that is being applied.
    if (--world_.loops_ > 0 || applying_ || postponed_.empty()) return;
    applying_ = true;
    postponed_.apply(world_);
    applying_ = false;
}

Entity Editor::spawn(std::span<const Movable> components) {
    const Entity entity = store_.reserve_entity();
    spawn_reserved(entity, components);
    return entity;
}

void Editor::spawn_reserved(Entity entity, std::span<const Movable> components) {
    if (in_loop()) [[unlikely]] {
        postponed_.queue_values(Operation::spawn_reserved, {entity}, components);
        return;
    }
    Table& table = store_.table_for(components);
    store_.insert(entity, table, components);
    if (table.observed) [[unlikely]]
        announce_spawn(entity, components);
}

void Editor::announce_spawn(Entity entity, std::span<const Movable> components) {
    const LoopGuard guard(&world_);
    for (const Movable& component : components) index(entity, *component.type);
    notify(true, entity, {});
}

void Editor::quietly(FunctionRef<void()> change) {
    quiet_ = true;
    change();
    quiet_ = false;
}

void Editor::announce(Entity entity) {
    if (store_.record(entity) == nullptr) return;
    const LoopGuard guard(&world_);
    notify(true, entity, {});
}

const Recipe* Editor::make_recipe(std::span<const Movable> components) {
    Table& table = store_.table_for(components);
    const auto column_of = [&](const Movable& component) { return table.column[*component.type]; };
    if (!std::ranges::all_of(components, column_of)) return nullptr;
    table.pinned = true;
    Recipe& recipe = recipes_.emplace_back(Recipe{&table, std::vector<Column*>(components.size())});
    std::ranges::transform(components, recipe.columns.begin(), column_of);
    return &recipe;
}

void Editor::reserve(std::size_t count, std::span<const Movable> components) {
    if (in_loop()) return;
    const auto make_room = [count](auto& values) {
        if (values.size() + count > values.capacity())
            values.reserve(std::max(values.size() + count, 2 * values.size()));
    };
    Table& table = store_.table_for(components);
    if (count > store_.free_indices.size()) make_room(store_.records);
    make_room(table.entities);
    for (Column& column : table.columns) column.reserve(table.size() + count);
}

void Editor::destroy(Entity entity) {
    if (in_loop()) [[unlikely]]
        return postponed_.destroy(entity);
    if (store_.record(entity) == nullptr) return;
    if (table_of(entity).observed || !indexes_.children(entity).empty()) [[unlikely]]
        return destroy_subtree(entity);
    store_.erase(entity);
}

void Editor::destroy_subtree(Entity root) {
    const LoopGuard guard(&world_);
    indexes_.collect_subtree(root, subtree_);
    // Children go first, so that their hooks can still look at their parents.
    for (; !subtree_.empty(); subtree_.pop_back()) {
        const Entity entity = subtree_.back();
        notify(false, entity, {});
        for (const Column& column : table_of(entity).columns)
            indexes_.remove(entity, column.type());
        store_.erase(entity);
    }
}

void Editor::add(Entity entity, Movable component) {
    if (in_loop()) [[unlikely]] {
        postponed_.queue(Operation::add, {entity}, {component});
        return;
    }
    const TypeInfo& type = *component.type;
    require(store_.record(entity) != nullptr,
            "cannot add {} to entity {}, which is dead; check alive() first, or use Commands",
            type.name, entity.index);
    const LoopGuard guard(&world_);
    add_now(entity, component);
}

void Editor::add_now(Entity entity, Movable component) {
    const TypeInfo& type = *component.type;
    if (const Place place = store_.place(entity, type); place.column != nullptr)
        return replace(entity, place, component);

    const Table& before = table_of(entity);
    if (type.is_sparse) {
        notify(false, entity, {&before, &type});
        store_.insert_sparse(entity, store_.set_for(type), component.value);
        return notify(true, entity, {&before, &type});
    }
    Table& after = store_.table_toggling(before, type);
    notify(false, entity, {&after});
    store_.move(entity, after, component);
    index(entity, type);
    notify(true, entity, {&before});
}

void Editor::replace(Entity entity, Place place, Movable component) {
    indexes_.remove(entity, *component.type);
    place.column->replace(place.row, component.value, store_.epoch);
    index(entity, *component.type);
}

void Editor::index(Entity entity, const TypeInfo& type) {
    indexes_.add(entity, type);
    if (type.key != &type_key<Parent>) return;
    // It would have died with its parent, had it come a moment earlier.
    const Entity parent = indexes_.parent_of(entity)->entity;
    if (parent && store_.record(parent) == nullptr) postponed_.destroy(entity);
}

void Editor::remove(Entity entity, const TypeInfo& type) {
    if (in_loop()) [[unlikely]] {
        postponed_.queue(Operation::remove, {entity}, {{&type}});
        return;
    }
    const LoopGuard guard(&world_);
    remove_now(entity, type);
}

void Editor::remove_now(Entity entity, const TypeInfo& type) {
    const Place place = store_.place(entity, type);
    if (place.column == nullptr) return;

    const Table& before = table_of(entity);
    if (type.is_sparse) {
        notify(false, entity, {&before, &type});
        store_.sparse_set[type]->erase(entity, place.row);
        return notify(true, entity, {&before, &type});
    }
    Table& after = store_.table_toggling(before, type);
    notify(false, entity, {&after});
    indexes_.remove(entity, type);
    store_.move(entity, after);
    notify(true, entity, {&before});
}

void Editor::set_active(Entity entity, bool active) {
    if (in_loop()) return postponed_.set_active(entity, active);
    if (store_.record(entity) == nullptr) return;

    const LoopGuard guard(&world_);
    const TypeInfo& inactive = type_of<Inactive>();
    indexes_.collect_subtree(entity, subtree_);
    for (const Entity member : subtree_) {
        if (active) {
            remove_now(member, inactive);
        } else if (table_of(member).column[inactive] == nullptr) {
            add_now(member, {&inactive});
        }
    }
}

// An entity has entered, or is about to leave, each match that holds now and not in its other
// shape.
void Editor::notify(bool entering, Entity entity, OtherShape other) const {
    const Table& table = table_of(entity);
    if (!table.observed || (entering && quiet_)) return;
    for (const Observer& observer : observers_) {
        if (observer.of_entering != entering ||
            !observer.query->would_match(entity, table, nullptr))
            continue;
        if (other.table == nullptr ||
            !observer.query->would_match(entity, *other.table, other.toggled))
            observer.notify(entity);
    }
}

void Editor::send(AnyRef event) {
    event.type->copy(store_.channel_for(*event.type).extend(), event.value);
    for (const Listener& listener : listeners_)
        if (listener.event == event.type) listener.notify(event.value);
}

template <class Describe>
const CachedQuery& Editor::cached(const void* key, const Describe& describe) {
    if (const auto found = queries_.find(key); found != queries_.end()) return found->second;
    Matcher matcher;
    describe(matcher);
    return queries_.try_emplace(key, std::move(matcher), store_, indexes_).first->second;
}

const CachedQuery& Editor::query(MatcherSource source) {
    return cached(source, *source);
}

const CachedQuery& Editor::tag_query(const TypeInfo& tag) {
    return cached(&tag, [&](Matcher& matcher) {
        TermTraits<Entity>::add_to(matcher);
        matcher.add_clause(Matcher::Test::has_any, {&tag});
    });
}

void Editor::add_to_queries(Table& table) {
    for (auto& [key, query] : queries_) query.consider(table);
    table.observed =
        std::ranges::any_of(table.columns,
                            [](const Column& column) { return Indexes::covers(column.type()); }) ||
        std::ranges::any_of(
            observers_, [&](const Observer& observer) { return observer.query->may_match(table); });
}

void Editor::observe(Observer observer) {
    for (Table* table : store_.tables_by_key)
        table->observed = table->observed || observer.query->may_match(*table);
    for (const Matcher::Clause& clause : observer.query->matcher().clauses)
        for (const TypeInfo* type : clause.types)
            if (type->is_sparse) store_.set_for(*type).observed = true;
    observers_.push_back(std::move(observer));
}

void Editor::forget(const void* owner) {
    std::erase_if(observers_, [&](const Observer& observer) { return observer.owner == owner; });
    std::erase_if(listeners_, [&](const Listener& listener) { return listener.owner == owner; });
}

}  // namespace loam::detail
