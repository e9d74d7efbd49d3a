#pragma once

// A world's data, and nothing else: no queries, hooks or deferral.

#include <loam/ecs/detail/origins.hpp>
#include <loam/ecs/detail/sparse_set.hpp>
#include <loam/ecs/labels.hpp>

#include <functional>
#include <memory>
#include <span>
#include <vector>

namespace loam::detail {

/// Pointers looked up by the index of a type or a table. They are null until they are set.
template <class T>
class Directory {
public:
    [[nodiscard]] T* operator[](std::uint32_t index) const {
        return index < pointers_.size() ? pointers_[index] : nullptr;
    }
    [[nodiscard]] T* operator[](const TypeInfo& type) const { return (*this)[type.index]; }
    [[nodiscard]] std::span<T* const> all() const { return pointers_; }
    [[nodiscard]] std::size_t heap_bytes() const { return heap_size(pointers_); }
    void set(std::uint32_t index, T* pointer) {
        if (index >= pointers_.size()) pointers_.resize(index + 1);
        pointers_[index] = pointer;
    }

private:
    std::vector<T*> pointers_;
};

/// An archetype: all entities that have exactly one set of components, sparse ones aside.
struct Table {
    /// The sum of its types' ids. Tables are visited in this order, so the order of iteration
    /// depends on what the world holds and not on which tables it happened to make first.
    std::uint64_t key = 0;
    std::uint32_t index = 0;
    bool observed = false;        ///< Some hook hears of entities that enter or leave it.
    bool pinned = false;          ///< A Recipe points to it, so it is never freed.
    std::uint64_t last_used = 0;  ///< How many tables had been made when it last lost a row.
    std::vector<Entity> entities;
    std::vector<Column> columns;  ///< In the order of their types' ids.
    Directory<Column> column;

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(entities.size()); }
};

/// The table's column for one of its types.
[[nodiscard]] Column& column_in(Table& table, const TypeInfo& type);

struct EntityRecord {
    /// The table of a slot that is free, or reserved for a spawn that has been put off. It has no
    /// columns, so that a look-up needs no test for it.
    static constexpr std::uint32_t nowhere = 0;

    std::uint32_t generation = 1;
    std::uint32_t table = nowhere;
    std::uint32_t row = 0;
};

/// Where one entity's component is. The column is null if it has none.
struct Place {
    Column* column = nullptr;
    std::uint32_t row = 0;
};

struct Resource {
    Any value;
    bool persistent = false;
};

class Store {
public:
    Store();
    Store(const Store&) = delete;
    Store& operator=(const Store&) = delete;
    ~Store();

    /// Keeps the sets, channels and resources that it has at their addresses.
    void copy_all_but_tables(const Store& other);

    /// Null unless the entity is alive.
    [[nodiscard]] const EntityRecord* record(Entity entity) const {
        if (entity.index >= records.size()) return nullptr;
        const EntityRecord& found = records[entity.index];
        const bool alive =
            found.generation == entity.generation && found.table != EntityRecord::nowhere;
        return alive ? &found : nullptr;
    }

    [[nodiscard]] Place place_in_table(Entity entity, std::uint32_t type_index) const {
        // Read before any test of the entity, or the compiler would not lift it out of a loop.
        const std::span<Column* const> by_table =
            columns_[type_index < columns_.size() ? type_index : 0].all();
        if (entity.index >= records.size()) return {};
        const EntityRecord& found = records[entity.index];
        if (found.generation != entity.generation || found.table >= by_table.size()) return {};
        return {by_table[found.table], found.row};
    }

    [[nodiscard]] Place place_in_set(Entity entity, std::uint32_t type_index) const {
        SparseSet* const set = sparse_set[type_index];
        const std::uint32_t row = set != nullptr ? set->row_of(entity) : SparseSet::absent;
        return {row != SparseSet::absent ? &set->column : nullptr, row};
    }

    [[nodiscard]] Place place(Entity entity, const TypeInfo& type) const {
        return type.is_sparse ? place_in_set(entity, type.index)
                              : place_in_table(entity, type.index);
    }

    /// An id that is not alive until `insert` gives it a row.
    Entity reserve_entity() {
        if (free_indices.empty()) return new_entity();
        const std::uint32_t index = free_indices.back();
        free_indices.pop_back();
        return {index, records[index].generation};
    }
    /// Its values go into the table's columns next.
    void add_row(Entity entity, Table& table) {
        records[entity.index].table = table.index;
        records[entity.index].row = table.size();
        table.entities.push_back(entity);
    }
    void insert(Entity reserved, Table& table, std::span<const Movable> components);
    void erase(Entity entity);
    /// Takes along the components that `target` has too, and `added` if it has one more.
    void move(Entity entity, Table& target, Movable added = {});
    void insert_sparse(Entity entity, SparseSet& set, void* value) const {
        set.link(entity);
        set.column.push(value, {epoch, epoch});
    }

    /// Leaves the records of its entities as they are.
    void clear(Table& table) const;

    // A table is made when it is first asked for, and that may free others which are empty.

    /// The table for those of the components that are not sparse.
    Table& table_for(std::span<const Movable> components);
    /// The table with `type` if `table` lacks it, and else the one without it.
    Table& table_toggling(const Table& table, const TypeInfo& type);
    /// Null if there is none.
    Table* find_table(std::uint64_t key);
    Table& new_table(std::vector<const TypeInfo*> types);

    SparseSet& set_for(const TypeInfo& type) {
        SparseSet* const set = sparse_set[type];
        return set != nullptr ? *set : new_set(type);
    }
    AnyArray& channel_for(const TypeInfo& type);

    [[nodiscard]] Resource* find_resource(const TypeKey& key) const;
    Resource& resource_for(const TypeInfo& type);
    void* insert_resource(Movable resource);

    /// Keeps stamps for the type from now on.
    void watch(const TypeInfo& type);
    [[nodiscard]] bool watches(const TypeInfo& type) const;
    /// Every type that it has a place for.
    [[nodiscard]] std::span<const TypeInfo* const> types() const { return types_; }
    /// Whether an entity has had it.
    [[nodiscard]] bool is_component(const TypeInfo& type) const;
    /// What it takes from the heap while it has no tables, besides its contents.
    [[nodiscard]] std::size_t bookkeeping_bytes() const;

    Epoch epoch = 1;
    std::vector<EntityRecord> records;
    std::vector<std::uint32_t> free_indices;     ///< The last is handed out next.
    std::vector<std::unique_ptr<Table>> tables;  ///< By index. Null where one was freed.
    std::vector<Table*> tables_by_key;           ///< All but `nowhere`.
    // These three are in the order of their types' ids.
    std::vector<std::unique_ptr<SparseSet>> sparse_sets;
    std::vector<std::unique_ptr<Resource>> resources;
    std::vector<std::unique_ptr<AnyArray>> channels;
    Directory<SparseSet> sparse_set;
    Origins origins;
    std::function<void(Table&)> on_new_table;
    /// Those that are about to be freed have already left `tables`.
    std::function<void()> on_freeing_tables;

private:
    Entity new_entity();
    void free_spare_tables();
    void remove_row(Table& table, std::uint32_t row);
    SparseSet& new_set(const TypeInfo& type);
    void add_type(const TypeInfo& type);
    Column new_column(const TypeInfo& type);
    void copy_resources(const Store& other);

    // By type, then by table: Table::column the other way round, so that a loop of look-ups can
    // keep its type's directory in registers.
    std::vector<Directory<Column>> columns_;
    Table* last_found_ = nullptr;
    std::vector<std::uint32_t> free_table_indices_;
    std::uint64_t tables_made_ = 0;
    std::uint64_t next_sweep_ = 0;  // When that many have been made.
    std::vector<const TypeInfo*> types_;
    std::vector<const TypeInfo*> watched_;
};

}  // namespace loam::detail
