#include "store_format.hpp"

#include "state_writer.hpp"

#include <loam/ecs/hierarchy.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

void write_values(const StateWriter& out, const TypeInfo& type, const void* values,
                  std::size_t count) {
    out.write_type(type);
    const bool has_values = !type.is_marker && !type.is_transient;
    out.bytes.write(has_values);
    if (has_values) out.bytes.write_values(type, values, count);
}

/// A table and a sparse set are both written as entities with columns.
void write_rows(const StateWriter& out, const std::vector<Entity>& entities,
                std::span<const Column> columns) {
    out.bytes.write(entities);
    out.bytes.write_count(columns.size());
    for (const Column& column : columns) {
        write_values(out, column.type(), column.values().at(0), entities.size());
        if (out.hashing) continue;
        out.bytes.write(column.watched());
        out.bytes.write_raw(column.stamps().data(), column.stamps().size_bytes());
    }
}

/// Leaves out what is empty, so that the bytes do not depend on what the store once held.
template <class Entries, class Size, class Write>
void write_filled(const StateWriter& out, const Entries& entries, Size size_of, Write write) {
    const auto filled = [&](const auto& entry) { return size_of(*entry) > 0; };
    out.bytes.write_count(static_cast<std::size_t>(std::ranges::count_if(entries, filled)));
    for (const auto& entry : entries)
        if (filled(entry)) write(*entry);
}

void write_all(const StateWriter& out, const Store& store) {
    if (!out.hashing) out.bytes.write(store.epoch);
    out.bytes.write_count(store.records.size());
    for (const EntityRecord& record : store.records)
        out.bytes.write_count(record.table == EntityRecord::nowhere ? record.generation : 0);
    out.bytes.write(store.free_indices);

    const auto rows_in = [](const auto& holder) { return holder.entities.size(); };
    write_filled(out, store.tables_by_key, rows_in,
                 [&](const Table& table) { write_rows(out, table.entities, table.columns); });
    write_filled(out, store.sparse_sets, rows_in,
                 [&](const SparseSet& set) { write_rows(out, set.entities, {&set.column, 1}); });

    out.bytes.write_count(store.resources.size());
    for (const std::unique_ptr<Resource>& resource : store.resources) {
        write_values(out, *resource->value.type(), resource->value.value(), 1);
        out.bytes.write(resource->persistent);
    }
    write_filled(out, store.channels, std::mem_fn(&AnyArray::size), [&](const AnyArray& channel) {
        // A byte for each event, so that even a count of markers is bounded by the size of the
        // file.
        out.bytes.write_count(channel.size());
        for (std::size_t i = 0; i < channel.size(); ++i) out.bytes.write_count(0);
        write_values(out, *channel.type(), channel.at(0), channel.size());
    });
}

class StoreReader {
public:
    StoreReader(Store& store, ArchiveReader& reader) : store_(store), reader_(reader) {}

    void read_all() {
        store_.epoch = reader_.read<Epoch>();
        expect(store_.epoch > 0 && store_.epoch < Epoch{1} << 63,
               "the change counter is impossible");
        store_.records.resize(reader_.read_length());
        for (EntityRecord& record : store_.records)
            record.generation = static_cast<std::uint32_t>(reader_.read_count());
        store_.free_indices = reader_.read<std::vector<std::uint32_t>>();

        repeat([&] { read_rows(&StoreReader::spawn_row); });
        repeat([&] { read_rows(&StoreReader::add_row); });
        check_free_indices();
        check_parents();
        repeat([&] { read_resource(); });
        repeat([&] { read_channel(); });
    }

private:
    struct StoredColumn {
        AnyArray values;
        std::span<const std::byte> stamps{};
    };

    void repeat(FunctionRef<void()> read_one) {
        for (std::size_t left = reader_.read_length(); left > 0 && reader_.ok(); --left) read_one();
    }

    bool expect(bool condition, std::string_view otherwise) {
        if (!condition) reader_.reject(otherwise);
        return reader_.ok();
    }

    /// The array has no type if the program no longer has it.
    AnyArray read_values(std::size_t count) {
        const ArchiveReader::StoredType type = reader_.read_droppable_type();
        if (type.current == nullptr) {
            if (reader_.read<bool>()) reader_.skip_values(*type.stored, count);
            return {};
        }
        const TypeInfo& current = *type.current;
        const auto namesake = std::ranges::find(store_.types(), current.id, &TypeInfo::id);
        expect(namesake == store_.types().end() || *namesake == &current,
               "two types have the same name");

        AnyArray values(current);
        current.construct(values.extend(count), count);
        if (reader_.read<bool>()) reader_.read_values(*type.stored, current, values.at(0), count);
        return values;
    }

    // Row by row, so that a component may have become sparse, or stopped being so, since the save.
    void read_rows(void (StoreReader::*put_row)(Entity, std::span<const Movable>)) {
        const auto entities = reader_.read<std::vector<Entity>>();
        std::vector<StoredColumn> columns;
        repeat([&] {
            StoredColumn column{read_values(entities.size())};
            if (reader_.read<bool>())
                column.stamps = reader_.read_raw(entities.size() * sizeof(Stamp));
            if (column.values.type() == nullptr) return;
            for (const StoredColumn& earlier : columns)
                expect(earlier.values.type() != column.values.type(),
                       "an entity has a component twice");
            columns.push_back(std::move(column));
        });
        for (const StoredColumn& column : columns)
            if (reader_.ok() && !column.stamps.empty()) store_.watch(*column.values.type());

        std::vector<Movable> components(columns.size());
        for (std::size_t row = 0; row < entities.size() && reader_.ok(); ++row) {
            for (std::size_t i = 0; i < columns.size(); ++i)
                components[i] = {columns[i].values.type(), columns[i].values.at(row)};
            (this->*put_row)(entities[row], components);
            for (const StoredColumn& column : columns) put_stamp(entities[row], column, row);
        }
    }

    void spawn_row(Entity entity, std::span<const Movable> components) {
        const bool vacant = entity && entity.index < store_.records.size() &&
                            store_.records[entity.index].table == EntityRecord::nowhere;
        if (!expect(vacant, "an entity has an impossible id")) return;
        store_.records[entity.index].generation = entity.generation;
        store_.insert(entity, store_.table_for(components), components);
    }

    void add_row(Entity entity, std::span<const Movable> components) {
        for (const Movable& component : components) {
            const EntityRecord* const record = store_.record(entity);
            if (!expect(record != nullptr &&
                            store_.place(entity, *component.type).column == nullptr,
                        "a component belongs to no entity"))
                return;
            if (component.type->is_sparse) {
                store_.insert_sparse(entity, store_.set_for(*component.type), component.value);
            } else {
                const Table& table = *store_.tables[record->table];
                store_.move(entity, store_.table_toggling(table, *component.type), component);
            }
        }
    }

    void put_stamp(Entity entity, const StoredColumn& column, std::size_t row) {
        if (column.stamps.empty() || !reader_.ok()) return;
        Stamp stamp;
        std::memcpy(&stamp, &column.stamps[row * sizeof(Stamp)], sizeof(Stamp));
        const Place place = store_.place(entity, *column.values.type());
        place.column->set_stamp(place.row, stamp);
    }

    void check_free_indices() {
        std::vector<bool> seen(store_.records.size());
        for (const std::uint32_t index : store_.free_indices) {
            const bool free = index < seen.size() && !seen[index] &&
                              store_.records[index].generation != 0 &&
                              store_.records[index].table == EntityRecord::nowhere;
            if (!expect(free, "an id that is in use is listed as free")) return;
            seen[index] = true;
        }
    }

    void check_parents() {
        // Each walk up marks its path with its own number, and stops at any path that is marked.
        std::vector<std::uint32_t> walk_of(store_.records.size());
        for (std::uint32_t walk = 1; walk <= walk_of.size(); ++walk) {
            Entity entity{walk - 1, store_.records[walk - 1].generation};
            while (store_.record(entity) != nullptr && walk_of[entity.index] == 0) {
                walk_of[entity.index] = walk;
                const Place place = store_.place(entity, type_of<Parent>());
                entity = place.column != nullptr
                             ? static_cast<Parent*>(place.column->at(place.row))->entity
                             : Entity{};
            }
            expect(store_.record(entity) == nullptr || walk_of[entity.index] != walk,
                   "an entity is its own ancestor");
        }
    }

    void read_resource() {
        const AnyArray value = read_values(1);
        const bool persistent = reader_.read<bool>();
        if (value.type() == nullptr ||
            !expect(value.type()->key != nullptr, "a tag cannot be a resource"))
            return;
        store_.resource_for(*value.type()) = {Any({value.type(), value.at(0)}), persistent};
    }

    void read_channel() {
        AnyArray events = read_values(reader_.read_raw(reader_.read_length()).size());
        if (!reader_.ok() || events.type() == nullptr) return;
        AnyArray& channel = store_.channel_for(*events.type());
        channel = std::move(events);
    }

    Store& store_;
    ArchiveReader& reader_;
};

}  // namespace

std::uint64_t hash_store(const Store& store) {
    return hash_state([&](const StateWriter& out) { write_all(out, store); });
}

void write_store(const Store& store, ArchiveWriter& writer) {
    write_all(StateWriter(writer), store);
    writer.write_count(store.types().size());
    for (const TypeInfo* type : store.types()) writer.write(type->id);
}

std::vector<std::uint64_t> read_store(Store& store, ArchiveReader& reader) {
    StoreReader(store, reader).read_all();
    return reader.read<std::vector<std::uint64_t>>();
}

}  // namespace loam::detail
