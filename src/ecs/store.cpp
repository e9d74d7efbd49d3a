#include <loam/core/assert.hpp>
#include <loam/ecs/detail/store.hpp>

#include <algorithm>
#include <iterator>

namespace loam::detail {
namespace {

const TypeInfo& type_in(const SparseSet& set) {
    return set.column.type();
}
const TypeInfo& type_in(const Resource& resource) {
    return *resource.value.type();
}
const TypeInfo& type_in(const AnyArray& channel) {
    return *channel.type();
}

/// Finds the type's entry in a list that is ordered by id, or inserts what `make` returns.
template <class Entry, class Make>
Entry& entry_for(std::vector<std::unique_ptr<Entry>>& entries, const TypeInfo& type, Make make) {
    const auto place = std::ranges::lower_bound(
        entries, type.id, {}, [](const auto& entry) { return type_in(*entry).id; });
    if (place != entries.end() && &type_in(**place) == &type) return **place;
    return **entries.insert(place, std::make_unique<Entry>(make()));
}

std::vector<const TypeInfo*> types_in(const Table& table) {
    std::vector<const TypeInfo*> types;
    types.reserve(table.columns.size());
    for (const Column& column : table.columns) types.push_back(&column.type());
    return types;
}

[[noreturn]] void panic_same_name(const TypeInfo& type) {
    panic("two different types are called {}; give one a `static constexpr std::string_view "
          "saved_name`, or a namespace of its own",
          type.name);
}

}  // namespace

// A table is found by the names of its types, so only a namesake can be missing from it.
Column& column_in(Table& table, const TypeInfo& type) {
    Column* const column = table.column[type];
    if (column == nullptr) [[unlikely]]
        panic_same_name(type);
    return *column;
}

Store::Store() : columns_(1) {
    tables.push_back(std::make_unique<Table>());
}

Store::~Store() = default;

Entity Store::new_entity() {
    require(records.size() < SparseSet::absent, "a world holds at most 2^32 - 1 entities");
    records.emplace_back();
    return {static_cast<std::uint32_t>(records.size() - 1), 1};
}

void Store::insert(Entity reserved, Table& table, std::span<const Movable> components) {
    add_row(reserved, table);
    for (const Movable& component : components) {
        if (!component.type->is_sparse) {
            column_in(table, *component.type).push(component.value, {epoch, epoch});
            continue;
        }
        SparseSet& set = set_for(*component.type);
        require(set.row_of(reserved) == SparseSet::absent, "an entity can have only one {}",
                component.type->name);
        insert_sparse(reserved, set, component.value);
    }
}

void Store::erase(Entity entity) {
    EntityRecord& record = records[entity.index];
    remove_row(*tables[record.table], record.row);
    for (const std::unique_ptr<SparseSet>& set : sparse_sets) set->forget(entity);

    record.table = EntityRecord::nowhere;
    // A slot that has used up its generations is retired, so that no old handle ever matches again.
    if (++record.generation != 0) free_indices.push_back(entity.index);
}

void Store::move(Entity entity, Table& target, Movable added) {
    EntityRecord& record = records[entity.index];
    Table& source = *tables[record.table];
    for (Column& column : source.columns)
        if (Column* const kept = target.column[column.type()])
            kept->push(column.at(record.row), column.stamp(record.row));
    if (added.type != nullptr) column_in(target, *added.type).push(added.value, {epoch, epoch});

    remove_row(source, record.row);
    add_row(entity, target);
}

void Store::remove_row(Table& table, std::uint32_t row) {
    for (Column& column : table.columns) column.swap_remove(row);
    const Entity last = table.entities.back();
    table.entities[row] = last;
    table.entities.pop_back();
    records[last.index].row = row;
    table.last_used = tables_made_;
}

void Store::clear(Table& table) const {
    if (table.size() == 0) return;
    table.entities.clear();
    for (Column& column : table.columns) column.clear();
    table.last_used = tables_made_;
}

Table* Store::find_table(std::uint64_t key) {
    if (last_found_ != nullptr && last_found_->key == key) return last_found_;
    const auto found = std::ranges::lower_bound(tables_by_key, key, {}, &Table::key);
    if (found == tables_by_key.end() || (*found)->key != key) return nullptr;
    return last_found_ = *found;
}

Table& Store::table_for(std::span<const Movable> components) {
    std::uint64_t key = 0;
    for (const Movable& component : components)
        key += component.type->is_sparse ? 0 : component.type->id;
    if (Table* const table = find_table(key)) [[likely]]
        return *table;

    std::vector<const TypeInfo*> types;
    for (const Movable& component : components)
        if (!component.type->is_sparse) types.push_back(component.type);
    return new_table(std::move(types));
}

Table& Store::table_toggling(const Table& table, const TypeInfo& type) {
    const bool has_type = table.column[type] != nullptr;
    if (Table* const found = find_table(has_type ? table.key - type.id : table.key + type.id))
        return *found;

    std::vector<const TypeInfo*> types = types_in(table);
    if (std::erase(types, &type) == 0) types.push_back(&type);
    return new_table(std::move(types));
}

// Empty tables are kept for entities that come back, so that a warm frame allocates nothing. Only
// when there are too many, or they have room for too many rows, the half that has been empty for
// longest goes. No result depends on which tables there are.
void Store::free_spare_tables() {
    constexpr std::size_t always_kept = 512;
    constexpr std::size_t rows_kept_for_each_entity = 16;

    const auto is_spare = [](const Table* table) { return table->size() == 0 && !table->pinned; };
    std::vector<Table*> spare;
    std::ranges::copy_if(tables_by_key, std::back_inserter(spare), is_spare);
    std::size_t rows = 0;
    for (const Table* table : spare) rows += table->entities.capacity();
    const std::size_t in_use = tables_by_key.size() - spare.size();
    next_sweep_ = tables_made_ + 16 + in_use / 8;
    if (spare.size() <= std::max(always_kept, in_use) &&
        rows / rows_kept_for_each_entity <= std::max<std::size_t>(records.size(), 4096))
        return;

    std::ranges::sort(spare, {}, &Table::last_used);
    std::vector<std::unique_ptr<Table>> freed;
    for (const Table* table : std::span(spare).first((spare.size() + 1) / 2)) {
        for (const Column& column : table->columns)
            columns_[column.type().index].set(table->index, nullptr);
        free_table_indices_.push_back(table->index);
        freed.push_back(std::move(tables[table->index]));
    }
    std::erase_if(tables_by_key, [&](const Table* table) { return !tables[table->index]; });
    last_found_ = nullptr;
    if (on_freeing_tables) on_freeing_tables();
}

Table& Store::new_table(std::vector<const TypeInfo*> types) {
    std::ranges::sort(types, {}, &TypeInfo::id);
    if (const auto twice = std::ranges::adjacent_find(types); twice != types.end())
        panic("an entity can have only one {}", (*twice)->name);

    if (++tables_made_ >= next_sweep_) free_spare_tables();
    if (free_table_indices_.empty()) {
        free_table_indices_.push_back(static_cast<std::uint32_t>(tables.size()));
        tables.emplace_back();
    }
    const std::uint32_t index = free_table_indices_.back();
    free_table_indices_.pop_back();
    Table& table = *(tables[index] = std::make_unique<Table>());
    table.index = index;
    table.last_used = tables_made_;
    table.columns.reserve(types.size());
    for (const TypeInfo* type : types) {
        table.key += type->id;
        Column* const column = &table.columns.emplace_back(new_column(*type));
        table.column.set(type->index, column);
        if (type->index >= columns_.size()) columns_.resize(type->index + 1);
        columns_[type->index].set(table.index, column);
    }
    tables_by_key.insert(std::ranges::lower_bound(tables_by_key, table.key, {}, &Table::key),
                         &table);
    if (on_new_table) on_new_table(table);
    return table;
}

Column Store::new_column(const TypeInfo& type) {
    add_type(type);
    Column column(type);
    if (watches(type)) column.watch(epoch);
    return column;
}

SparseSet& Store::new_set(const TypeInfo& type) {
    SparseSet& set = entry_for(sparse_sets, type, [&] { return SparseSet{new_column(type)}; });
    sparse_set.set(type.index, &set);
    return set;
}

AnyArray& Store::channel_for(const TypeInfo& type) {
    return entry_for(channels, type, [&] {
        add_type(type);
        return AnyArray(type);
    });
}

Resource& Store::resource_for(const TypeInfo& type) {
    return entry_for(resources, type, [&] {
        add_type(type);
        return Resource{Any(type)};
    });
}

void* Store::insert_resource(Movable resource) {
    void* const value = resource_for(*resource.type).value.value();
    resource.type->destroy(value);
    resource.type->move(value, resource.value);
    return value;
}

Resource* Store::find_resource(const TypeKey& key) const {
    for (const std::unique_ptr<Resource>& resource : resources)
        if (type_in(*resource).key == &key) return resource.get();
    return nullptr;
}

void Store::add_type(const TypeInfo& type) {
    const auto namesake = std::ranges::find(types_, type.id, &TypeInfo::id);
    if (namesake == types_.end()) return types_.push_back(&type);
    if (*namesake != &type) panic_same_name(type);
}

bool Store::watches(const TypeInfo& type) const {
    return std::ranges::find(watched_, &type) != watched_.end();
}

void Store::watch(const TypeInfo& type) {
    if (!watches(type)) watched_.push_back(&type);
    if (SparseSet* const set = sparse_set[type]) set->column.watch(epoch);
    for (Table* table : tables_by_key)
        if (Column* const column = table->column[type]) column->watch(epoch);
}

bool Store::is_component(const TypeInfo& type) const {
    return sparse_set[type] != nullptr ||
           (type.index < columns_.size() && !columns_[type.index].all().empty());
}

void Store::copy_all_but_tables(const Store& other) {
    epoch = other.epoch;
    records = other.records;
    free_indices = other.free_indices;
    origins.copy(other.origins);
    copy_resources(other);

    for (const std::unique_ptr<SparseSet>& set : sparse_sets)
        if (other.sparse_set[type_in(*set)] == nullptr) set->clear();
    for (const std::unique_ptr<SparseSet>& original : other.sparse_sets) {
        SparseSet& set = set_for(type_in(*original));
        set.column = original->column;
        set.entities = original->entities;
        set.slots = original->slots;
    }

    for (const std::unique_ptr<AnyArray>& channel : channels) channel->clear();
    for (const std::unique_ptr<AnyArray>& original : other.channels)
        channel_for(type_in(*original)) = *original;

    // The copied columns came with the other store's idea of what is watched.
    for (const TypeInfo* type : other.watched_) watch(*type);
    for (const TypeInfo* type : watched_) watch(*type);
}

void Store::copy_resources(const Store& other) {
    std::erase_if(resources, [&](const std::unique_ptr<Resource>& resource) {
        return other.find_resource(*type_in(*resource).key) == nullptr;
    });
    for (const std::unique_ptr<Resource>& original : other.resources)
        resource_for(type_in(*original)) = *original;
}

std::size_t Store::bookkeeping_bytes() const {
    return heap_size(tables) + heap_block(sizeof(Table)) + heap_size(columns_) +
           sparse_set.heap_bytes() + heap_size(types_) + heap_size(watched_);
}

}  // namespace loam::detail
