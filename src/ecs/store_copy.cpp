#include "store_copy.hpp"

#include "store_parts.hpp"

#include <loam/core/detail/heap_size.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

/// They are writable, since freezing sets them aside for a moment.
void each_chunk_store(const Store& store, StoreVisitor visit) {
    each_value_of(store, [&](const StateValues& values) {
        values.type->each_store(const_cast<void*>(values.first), values.count, visit);
    });
}

}  // namespace

void StoreCopy::take(const Store& store, Freezer* freezer) {
    if (freezer == nullptr) {
        frozen_.clear();
        return copy_values(store);
    }
    frozen_.take(
        *freezer, [&](StoreVisitor visit) { each_chunk_store(store, visit); },
        [&] { copy_values(store); });
}

void StoreCopy::restore(Store& store) const {
    frozen_.restore([&](StoreVisitor visit) { each_chunk_store(store, visit); },
                    [&] { restore_values(store); });
}

StoreCopy::LongColumn& StoreCopy::column_for(const Column& original) {
    const TypeInfo& type = original.type();
    if (column_[type] == nullptr) {
        columns_.push_back(std::make_unique<LongColumn>(LongColumn{Column(type)}));
        column_.set(type.index, columns_.back().get());
    }
    return *column_[type];
}

void StoreCopy::lay_out(const Store& store) {
    tables_.clear();
    slices_.clear();
    for (const auto& each : columns_) each->rows = 0;
    for (const Table* table : store.tables_by_key) {
        if (table->size() == 0) continue;
        tables_.push_back({table->key, table->index, table->size(), table->columns.size()});
        for (const Column& original : table->columns) {
            LongColumn& target = column_for(original);
            slices_.push_back({&target.column, target.rows});
            target.rows += table->size();
        }
    }
    for (const auto& each : columns_) {
        if (store.watches(each->column.type())) each->column.watch(store.epoch);
        each->column.prepare_for(each->rows);
    }
}

void StoreCopy::copy_values(const Store& store) {
    rest_.copy_all_but_tables(store);
    lay_out(store);
    entities_.clear();
    entities_.reserve(store.records.size());
    auto slice = slices_.begin();
    for (const TableEntry& entry : tables_) {
        const Table& table = *store.tables[entry.index];
        entities_.insert(entities_.end(), table.entities.begin(), table.entities.end());
        for (const Column& original : table.columns) {
            slice->column->copy_rows(slice->first_row, original, 0, entry.rows);
            ++slice;
        }
    }
}

Table& StoreCopy::table_in(Store& store, std::uint64_t key, std::span<const Slice> slices) {
    if (Table* const found = store.find_table(key)) return *found;
    std::vector<const TypeInfo*> types;
    types.reserve(slices.size());
    for (const Slice& slice : slices) types.push_back(&slice.column->type());
    return store.new_table(std::move(types));
}

void StoreCopy::restore_values(Store& store) const {
    for (Table* table : store.tables_by_key)
        if (!std::ranges::binary_search(tables_, table->key, {}, &TableEntry::key))
            store.clear(*table);
    store.copy_all_but_tables(rest_);

    std::span<const Slice> slices = slices_;
    std::span<const Entity> entities = entities_;
    for (const TableEntry& entry : tables_) {
        Table& table = table_in(store, entry.key, slices.first(entry.columns));
        table.entities.assign(entities.begin(), entities.begin() + entry.rows);
        for (const Slice& slice : slices.first(entry.columns)) {
            Column& column = column_in(table, slice.column->type());
            column.prepare_for(entry.rows);
            column.copy_rows(0, *slice.column, slice.first_row, entry.rows);
            // The world may have begun to watch it since.
            if (column.watched()) column.watch(store.epoch);
        }
        if (table.index != entry.index)
            for (const Entity entity : table.entities)
                store.records[entity.index].table = table.index;
        slices = slices.subspan(entry.columns);
        entities = entities.subspan(entry.rows);
    }
}

struct StoreCopy::Footprint : Sizes {
    template <class T>
    void add(const std::vector<T>& list) {
        values += std::span(list).size_bytes();
        heap += heap_size(list);
    }

    void add(const AnyArray& array) {
        const std::size_t bytes = array.type()->size_bytes(array.at(0), array.size());
        values += bytes;
        heap += array.block_bytes() + bytes - array.size() * array.type()->size;
    }

    void add(const Column& column) {
        add(column.values());
        values += column.stamps().size_bytes();
        heap += column.stamp_bytes();
    }

    /// Counts the list and its entries' own blocks, and not what those hold.
    template <class T>
    void add_entries(const std::vector<std::unique_ptr<T>>& entries) {
        heap += heap_size(entries) + entries.size() * heap_block(sizeof(T));
    }
};

StoreCopy::Sizes StoreCopy::measure() const {
    Footprint total;
    total.heap = heap_block(sizeof *this) + heap_size(tables_) + heap_size(slices_) +
                 column_.heap_bytes() + rest_.bookkeeping_bytes() + frozen_.heap_bytes();
    total.add(rest_.records);
    total.add(rest_.free_indices);
    total.add(rest_.origins.uses);
    total.add(rest_.origins.slots());
    total.add(entities_);
    total.add_entries(columns_);
    for (const auto& each : columns_) total.add(each->column);
    total.add_entries(rest_.sparse_sets);
    for (const auto& set : rest_.sparse_sets) {
        total.add(set->entities);
        total.add(set->slots);
        total.add(set->column);
    }
    total.add_entries(rest_.resources);
    for (const auto& resource : rest_.resources) total.add(resource->value.storage());
    total.add_entries(rest_.channels);
    for (const auto& channel : rest_.channels) total.add(*channel);
    return total;
}

}  // namespace loam::detail
