#include <loam/core/assert.hpp>
#include <loam/ecs/detail/store.hpp>

#include <algorithm>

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

// A table is found by the names of its types, so only a namesake can be missing from it.
Column& column_in(Table& table, const TypeInfo& type) {
    Column* const column = table.column[type];
    if (column == nullptr) [[unlikely]]
        panic_same_name(type);
    return *column;
}

}  // namespace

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

Table& Store::new_table(std::vector<const TypeInfo*> types) {
    std::ranges::sort(types, {}, &TypeInfo::id);
    if (const auto twice = std::ranges::adjacent_find(types); twice != types.end())
        panic("an entity can have only one {}", (*twice)->name);

    Table& table = *tables.emplace_back(std::make_unique<Table>());
    table.index = static_cast<std::uint32_t>(tables.size() - 1);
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
    admit(type);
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
        admit(type);
        return AnyArray(type);
    });
}

Resource& Store::resource_for(const TypeInfo& type) {
    return entry_for(resources, type, [&] {
        admit(type);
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

void Store::admit(const TypeInfo& type) {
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
    for (const std::unique_ptr<Table>& table : tables)
        if (Column* const column = table->column[type]) column->watch(epoch);
}

Store& Store::operator=(const Store& other) {
    if (this == &other) return *this;
    epoch = other.epoch;
    records = other.records;
    free_indices = other.free_indices;
    copy_tables(other);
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
    return *this;
}

void Store::copy_tables(const Store& other) {
    for (Table* table : tables_by_key) {
        if (std::ranges::binary_search(other.tables_by_key, table->key, {}, &Table::key)) continue;
        table->entities.clear();
        for (Column& column : table->columns) column.clear();
    }
    // By index, so that a new snapshot numbers its tables as the world does.
    for (const std::unique_ptr<Table>& original : std::span(other.tables).subspan(1)) {
        Table* table = find_table(original->key);
        if (table == nullptr) table = &new_table(types_in(*original));
        table->entities = original->entities;
        for (const Column& column : original->columns) column_in(*table, column.type()) = column;
        if (table->index != original->index)
            for (const Entity entity : table->entities) records[entity.index].table = table->index;
    }
}

void Store::copy_resources(const Store& other) {
    std::erase_if(resources, [&](const std::unique_ptr<Resource>& resource) {
        return other.find_resource(*type_in(*resource).key) == nullptr;
    });
    for (const std::unique_ptr<Resource>& original : other.resources)
        resource_for(type_in(*original)) = *original;
}

std::size_t Store::size_bytes() const {
    const auto bytes_in = [](const auto& values) { return std::span(values).size_bytes(); };
    const auto bytes_in_array = [](const AnyArray& values) {
        return values.type()->size_bytes(values.at(0), values.size());
    };
    const auto bytes_in_column = [&](const Column& column) {
        return bytes_in_array(column.values()) + column.stamps().size_bytes();
    };
    std::size_t bytes = bytes_in(records) + bytes_in(free_indices);
    for (const Table* table : tables_by_key) {
        bytes += bytes_in(table->entities);
        for (const Column& column : table->columns) bytes += bytes_in_column(column);
    }
    for (const auto& set : sparse_sets)
        bytes += bytes_in(set->entities) + bytes_in(set->slots) + bytes_in_column(set->column);
    for (const auto& resource : resources)
        bytes += type_in(*resource).size_bytes(resource->value.value());
    for (const auto& channel : channels) bytes += bytes_in_array(*channel);
    return bytes;
}

}  // namespace loam::detail
