#pragma once

#include <loam/core/assert.hpp>
#include <loam/ecs/detail/state_part.hpp>
#include <loam/ecs/detail/store.hpp>
#include <loam/ecs/entity_list.hpp>
#include <loam/ecs/query.hpp>

#include <memory>
#include <optional>
#include <string_view>

namespace loam {

class ArchiveReader;
class ArchiveWriter;

namespace detail {

class Editor;
class Freezer;
class StoreCopy;

/// Where one list of components goes, so that spawning them again needs no search.
struct Recipe {
    Table* table = nullptr;
    std::vector<Column*> columns;
};

std::uint32_t next_recipe_index();

/// 0, which has no recipe, until the program's statics have been initialised.
template <class... Component>
inline const std::uint32_t recipe_index = next_recipe_index();

}  // namespace detail

/// Where in which prefab an entity was given.
struct PrefabOrigin {
    std::string_view source;  ///< What the Prefab was parsed with. It lasts while the entity does.
    std::size_t item = 0;     ///< The entity's place in that prefab's list.
};

/// A copy of a world's contents. Taking a snapshot into the same object again reuses its memory.
class WorldSnapshot {
public:
    WorldSnapshot();
    WorldSnapshot(WorldSnapshot&& other) noexcept;
    WorldSnapshot& operator=(WorldSnapshot&& other) noexcept;
    ~WorldSnapshot();

    /// Of the values in it.
    [[nodiscard]] std::size_t size_bytes() const;
    /// All that it takes from the heap, with its spare capacity and bookkeeping.
    [[nodiscard]] std::size_t heap_bytes() const;

    /// Reads what World::write wrote. The reader's status tells whether that worked.
    void read(ArchiveReader& reader);
    void write(ArchiveWriter& writer) const;
    /// After `read`: copies those of `fresh` whose types the saved game did not have yet.
    void add_resources_new_since_file(const World& fresh);

private:
    friend class World;
    std::unique_ptr<detail::StoreCopy> copy_;
    std::uint64_t world_number_ = 0;
    std::vector<std::uint64_t> types_in_file_;
};

/// Entities with their components, resources, and pending events.
///
/// Structural changes (spawn, destroy, add, remove, set_active, tag) are safe anywhere. Inside a
/// loop over a query they take effect when the outermost loop ends. Outside one they take effect at
/// once, and end the life of references to components.
class World {
public:
    explicit World(Epoch first_epoch = 1);
    World(const World&) = delete;
    World& operator=(const World&) = delete;
    ~World();

    // Entities

    template <detail::Plain... Component>
    Entity spawn(Component... components) {
        const detail::Recipe* const recipe = recipes_[detail::recipe_index<Component...>];
        if (recipe == nullptr || recipe->table->observed || loops_ > 0)
            return spawn_values(
                std::array<detail::Movable, sizeof...(Component)>{detail::movable(components)...},
                detail::recipe_index<Component...>);
        const Entity entity = store_.reserve_entity();
        store_.add_row(entity, *recipe->table);
        [[maybe_unused]] detail::Column* const* column = recipe->columns.data();
        ((*column++)->push_typed(components, store_.epoch), ...);
        return entity;
    }

    template <class... Value>
        requires detail::AnyInPlace<Value...>
    Entity spawn(Value&&... values) {
        return spawn(detail::plain(std::forward<Value>(values))...);
    }

    /// Spawns `count` entities. `fill(index, Component&...)` gets each one's default values to
    /// change.
    template <class... Component, class Fill>
    void spawn_many(std::size_t count, Fill fill) {
        [&](Component... components) {
            const std::array<detail::Movable, sizeof...(Component)> values{
                detail::movable(components)...};
            spawn_repeatedly(count, values, [&](std::size_t index) {
                ((components = Component{}), ...);
                fill(index, components...);
            });
        }(Component{}...);
    }

    /// Destroys its descendants too. A dead entity is left alone.
    void destroy(Entity entity);
    [[nodiscard]] bool alive(Entity entity) const { return store_.record(entity) != nullptr; }

    /// Applies to its descendants too.
    void set_active(Entity entity, bool active);
    [[nodiscard]] bool active(Entity entity) const {
        return alive(entity) && !has<Inactive>(entity);
    }

    [[nodiscard]] std::size_t entity_count() const;
    /// Greater than every entity's index, for arrays that are kept beside the world.
    [[nodiscard]] std::size_t entity_capacity() const { return store_.records.size(); }
    /// The living entity with that index, active or not, or none.
    [[nodiscard]] Entity entity_at(std::size_t index) const;
    /// Nothing if it is dead or from no prefab. This is saved and rewound, but not hashed.
    [[nodiscard]] std::optional<PrefabOrigin> prefab_of(Entity entity) const;

    // Components

    /// Adds the component, or replaces it.
    template <class Component>
    void add(Entity entity, Component component) {
        if constexpr (detail::Sparse<Component>) {
            detail::SparseSet* const set = quiet_set(detail::component_index<Component>());
            const detail::SparseSet::Slot* const slot =
                set != nullptr ? set->slot_of(entity) : nullptr;
            if (slot != nullptr && slot->row == detail::SparseSet::absent) {
                set->link(entity);
                return set->column.push_typed(component, store_.epoch);
            }
        }
        add_value(entity, detail::movable(component));
    }

    template <class Component>
    void add(Entity entity, const detail::InPlace<Component>& original) {
        add(entity, detail::plain(original));
    }

    template <class Component>
    void remove(Entity entity) {
        if constexpr (detail::Sparse<Component>) {
            if (detail::SparseSet* const set = quiet_set(detail::component_index<Component>())) {
                if (const std::uint32_t row = set->row_of(entity); row != detail::SparseSet::absent)
                    set->erase(entity, row);
                return;
            }
        }
        remove(entity, detail::component_type<Component>());
    }

    template <class Component>
    [[nodiscard]] bool has(Entity entity) const {
        return place<Component>(entity).column != nullptr;
    }

    /// Null if the entity is dead or lacks it. Unless Component is const, this counts as a change.
    template <class Component>
    [[nodiscard]] auto* find(Entity entity) {
        using Value = std::conditional_t<detail::ReadOnly<Component>, const Component, Component>;
        const detail::Place found = place<Component>(entity);
        return found.column != nullptr ? &hand_out<Value>(found) : nullptr;
    }

    template <class Component>
    [[nodiscard]] auto& get(Entity entity) {
        using Value = std::conditional_t<detail::ReadOnly<Component>, const Component, Component>;
        const detail::Place found = place<Component>(entity);
        if (found.column == nullptr) [[unlikely]]
            panic_missing(entity.index, entity.generation, detail::component_type<Component>());
        return hand_out<Value>(found);
    }

    template <class Component>
    [[nodiscard]] const Component* find(Entity entity) const {
        return const_cast<World*>(this)->find<const Component>(entity);
    }

    template <class Component>
    [[nodiscard]] const Component& get(Entity entity) const {
        return const_cast<World*>(this)->get<const Component>(entity);
    }

    // Components whose types are known only at run time

    void add(Entity entity, AnyRef component);
    void remove(Entity entity, const TypeInfo& type);
    /// Empty if the entity is dead or lacks it.
    [[nodiscard]] AnyRef component(Entity entity, const TypeInfo& type) const;
    /// In the order of their types' names.
    [[nodiscard]] std::vector<AnyRef> components(Entity entity) const;
    /// All that its entities have or have had, in the order of their names.
    [[nodiscard]] std::vector<const TypeInfo*> component_types() const;
    /// Every component, resource and event type that the world has met, in that order.
    [[nodiscard]] std::span<const TypeInfo* const> types() const { return store_.types(); }

    // Queries

    template <class... Term>
    [[nodiscard]] Query<Term...> query() {
        return Query<Term...>(view(&detail::QueryKey<Term...>::value));
    }

    template <class... Term>
    [[nodiscard]] Query<Term...> query() const {
        detail::Shape<Term...>::refuse_writes();
        return Query<Term...>(view(&detail::QueryKey<Term...>::value));
    }

    // Names, tags and children. Lists are in the order of the entities' indices, include inactive
    // entities, and last until the next structural change.

    [[nodiscard]] EntityList named(std::string_view name) const;
    [[nodiscard]] EntityList children(Entity parent) const;

    void tag(Entity entity, std::string_view tag) { add_value(entity, {&tag_type(tag)}); }
    void untag(Entity entity, std::string_view tag) { remove(entity, tag_type(tag)); }
    [[nodiscard]] bool has_tag(Entity entity, std::string_view tag) const {
        return store_.place(entity, tag_type(tag)).column != nullptr;
    }
    [[nodiscard]] Query<Entity> tagged(std::string_view tag) const;

    // Resources: one value of a type, which keeps its address until it is removed

    /// Adds the resource, or replaces it.
    template <class Resource>
    Resource& insert_resource(Resource resource) {
        return *static_cast<Resource*>(insert_resource_value(detail::movable(resource)));
    }

    void insert_resource(AnyRef resource);
    /// In the order of their types' names.
    [[nodiscard]] std::vector<AnyRef> resources() const;

    template <class Resource>
    void remove_resource() {
        remove_resource(type_key<Resource>);
    }

    template <class Resource>
    [[nodiscard]] Resource* find_resource() {
        detail::Resource* const found =
            store_.find_resource(type_key<std::remove_const_t<Resource>>);
        return found != nullptr ? static_cast<Resource*>(found->value.value()) : nullptr;
    }

    template <class Resource>
    [[nodiscard]] Resource& resource() {
        auto* const found = find_resource<Resource>();
        if (found == nullptr) [[unlikely]]
            return *static_cast<Resource*>(
                missing_resource(type_key<std::remove_const_t<Resource>>));
        return *found;
    }

    template <class Resource>
    [[nodiscard]] const Resource* find_resource() const {
        return const_cast<World*>(this)->find_resource<Resource>();
    }

    template <class Resource>
    [[nodiscard]] const Resource& resource() const {
        return const_cast<World*>(this)->resource<Resource>();
    }

    /// A resource that goes on into later scenes. `initial` is used only if there is none yet.
    template <class Resource>
    Resource& persistent_resource(Resource initial = {}) {
        if (find_resource<Resource>() == nullptr) insert_resource(std::move(initial));
        make_persistent(type_key<Resource>);
        return resource<Resource>();
    }

    /// Copies the persistent resources of an earlier world into this one.
    void inherit_resources(const World& earlier);

    // Events

    /// Queues the event for every EventReader, and calls the systems that take OnEvent.
    template <class Event>
    void send(const Event& event) {
        send(AnyRef{&detail::component_type<Event>(), &event});
    }
    void send(AnyRef event);

    // Change detection by hand. A system has the terms Changed and Added, and a checkpoint of its
    // own.

    /// Whatever is written after this call has changed since the epoch that it returns.
    Epoch checkpoint() { return store_.epoch++; }
    /// What that last returned, for whoever may only read the world.
    [[nodiscard]] Epoch last_checkpoint() const { return store_.epoch - 1; }

    /// Keeps track of a component's changes, as a system with Changed or Added does. Call it in
    /// set-up.
    template <class Component>
    void watch() {
        store_.watch(detail::component_type<Component>());
    }

    template <class Component>
    void mark_changed(Entity entity) {
        if (const detail::Place found = place<Component>(entity); found.column != nullptr)
            found.column->mark_changed(found.row, 1, store_.epoch);
    }

    template <class Component>
    [[nodiscard]] bool changed_since(Entity entity, Epoch checkpoint) const {
        return query<Changed<Component>, IncludeInactive>().since(checkpoint).contains(entity);
    }

    // The whole state. Restoring brings back the order of iteration and the ids that come next, and
    // calls no hooks. None of these may be used inside a loop.

    /// With a freezer, it shares the unchanged chunks of sand and tiles with earlier snapshots.
    void snapshot(WorldSnapshot& into, detail::Freezer* freezer = nullptr) const;
    void restore(const WorldSnapshot& from);
    /// The same on every machine.
    [[nodiscard]] std::uint64_t hash() const;
    void each_part(detail::PartVisitor visit) const;
    /// Unlike the others, this one works inside a loop.
    void each_value(detail::ValueVisitor visit) const;
    void write(ArchiveWriter& writer) const;

private:
    friend detail::Editor;

    template <class Component>
    [[nodiscard]] detail::Place place(Entity entity) const {
        if constexpr (detail::Sparse<Component>) {
            return store_.place_in_set(entity, detail::component_index<Component>());
        } else {
            return store_.place_in_table(entity, detail::component_index<Component>());
        }
    }

    /// Null unless a change to it can be made at once, with no hook to tell.
    [[nodiscard]] detail::SparseSet* quiet_set(std::uint32_t type_index) const {
        detail::SparseSet* const set = store_.sparse_set[type_index];
        return loops_ == 0 && set != nullptr && !set->observed ? set : nullptr;
    }

    template <class Value>
    Value& hand_out(detail::Place found) {
        if constexpr (!std::is_const_v<Value>)
            found.column->mark_changed(found.row, 1, store_.epoch);
        return detail::element<Value>(found.column->at(0), found.row);
    }

    Entity spawn_values(std::span<const detail::Movable> components, std::uint32_t recipe);
    void spawn_repeatedly(std::size_t count, std::span<const detail::Movable> components,
                          FunctionRef<void(std::size_t)> refill);
    void add_value(Entity entity, detail::Movable component);
    void* insert_resource_value(detail::Movable resource);
    void remove_resource(const TypeKey& key);
    /// Panics, unless a load supplies it.
    [[gnu::cold]] void* missing_resource(const TypeKey& key);
    void make_persistent(const TypeKey& key);
    [[nodiscard]] detail::QueryView view(detail::MatcherSource source) const;
    // With the entity in two halves, the caller need not put it together again on its quick path.
    [[noreturn]] void panic_missing(std::uint32_t index, std::uint32_t generation,
                                    const TypeInfo& type) const;

    detail::Store store_;
    detail::Directory<const detail::Recipe> recipes_;
    int loops_ = 0;
    std::uint64_t number_ = 0;  // Tells this world from every other, even one at the same address.
    std::unique_ptr<detail::Editor> editor_;
};

}  // namespace loam
