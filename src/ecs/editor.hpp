#pragma once

#include "cached_query.hpp"

#include <loam/ecs/commands.hpp>
#include <loam/ecs/world.hpp>

#include <deque>
#include <unordered_map>

namespace loam::detail {

/// How a load follows what the game's code does with resources. Either may be empty.
struct ResourceHooks {
    /// World::resource has found none. It panics unless this inserts one.
    std::function<void(World&, const TypeKey&)> on_missing{};
    /// With the value that it has as it becomes so.
    std::function<void(AnyRef)> on_persistent{};
};

/// All of a World that is not data. It makes structural changes, puts them off during loops, and
/// keeps the queries, the indexes and the hooks informed.
class Editor {
public:
    /// Hears of entities that enter a match, or of those that leave it.
    struct Observer {
        const void* owner;
        const CachedQuery* query;
        bool of_entering;
        std::function<void(Entity)> notify;
    };

    struct Listener {
        const void* owner;
        const TypeInfo* event;
        std::function<void(const void*)> notify;
    };

    explicit Editor(World& world);
    [[nodiscard]] static Editor& of(const World& world) { return *world.editor_; }
    [[nodiscard]] Store& store() const { return store_; }
    [[nodiscard]] Indexes& indexes() { return indexes_; }

    Entity spawn(std::span<const Movable> components);
    void spawn_reserved(Entity entity, std::span<const Movable> components);
    /// Null if a component does not go into the table.
    [[nodiscard]] const Recipe* make_recipe(std::span<const Movable> components);
    /// Makes room for `count` more entities like this one.
    void reserve(std::size_t count, std::span<const Movable> components);
    void destroy(Entity entity);
    void add(Entity entity, Movable component);
    void remove(Entity entity, const TypeInfo& type);
    void set_active(Entity entity, bool active);
    void send(AnyRef event);

    /// No `on_added` hook hears of what `change` does.
    void quietly(FunctionRef<void()> change);
    /// Calls those hooks for an entity that was spawned so.
    void announce(Entity entity);

    void enter_loop() { ++world_.loops_; }
    void leave_loop();
    [[nodiscard]] bool in_loop() const { return world_.loops_ > 0; }
    /// What will be applied when the outermost loop ends.
    [[nodiscard]] Commands& postponed() { return postponed_; }

    [[nodiscard]] const CachedQuery& query(MatcherSource source);
    [[nodiscard]] const CachedQuery& tag_query(const TypeInfo& tag);

    void observe(Observer observer);
    void listen(Listener listener) { listeners_.push_back(std::move(listener)); }
    void forget(const void* owner);

    ResourceHooks resource_hooks;

private:
    using Operation = Commands::Operation;

    /// A table and the state of one sparse component, as they were or will be. With no table, the
    /// entity did not or will not exist.
    struct OtherShape {
        const Table* table = nullptr;
        const TypeInfo* toggled = nullptr;
    };

    template <class Describe>
    const CachedQuery& cached(const void* key, const Describe& describe);
    void add_to_queries(Table& table);
    void add_now(Entity entity, Movable component);
    void remove_now(Entity entity, const TypeInfo& type);
    void replace(Entity entity, Place place, Movable component);
    void destroy_subtree(Entity root);
    void announce_spawn(Entity entity, std::span<const Movable> components);
    void index(Entity entity, const TypeInfo& type);
    void notify(bool entering, Entity entity, OtherShape other) const;
    [[nodiscard]] Table& table_of(Entity entity) const {
        return *store_.tables[store_.records[entity.index].table];
    }

    World& world_;
    Store& store_;
    Indexes indexes_;
    bool applying_ = false;
    bool quiet_ = false;
    Commands postponed_;
    std::unordered_map<const void*, CachedQuery> queries_;
    std::deque<Recipe> recipes_;
    std::vector<Observer> observers_;
    std::vector<Listener> listeners_;
    std::vector<Entity> subtree_;
};

}  // namespace loam::detail
