#include "store_parts.hpp"

#include "state_writer.hpp"

namespace loam::detail {
namespace {

using Values = FunctionRef<void(const void* first, std::size_t count)>;

void each_column(const Store& store, const TypeInfo& type, Values visit) {
    const auto show = [&](const Column& column) {
        if (column.values().size() > 0) visit(column.values().at(0), column.values().size());
    };
    for (const Table* table : store.tables_by_key)
        if (const Column* const column = table->column[type]) show(*column);
    if (const SparseSet* const set = store.sparse_set[type]) show(set->column);
}

void each_resource(const Store& store, const TypeInfo& type, Values visit) {
    for (const auto& resource : store.resources)
        if (resource->value.type() == &type) visit(resource->value.value(), 1);
}

void each_channel(const Store& store, const TypeInfo& type, Values visit) {
    for (const auto& channel : store.channels)
        if (channel->type() == &type && channel->size() > 0) visit(channel->at(0), channel->size());
}

/// One of the ways in which a store holds values of a type.
struct Role {
    std::string_view name;
    void (*each)(const Store&, const TypeInfo&, Values);
};
constexpr std::array roles{Role{"component", each_column}, Role{"resource", each_resource},
                           Role{"event", each_channel}};

/// Nothing if it holds none.
std::optional<std::uint64_t> hash_in_role(const Store& store, const TypeInfo& type, Role role) {
    std::size_t total = 0;
    const std::uint64_t hash = hash_state([&](const StateWriter& out) {
        role.each(store, type, [&](const void* first, std::size_t count) {
            total += count;
            if (!type.is_transient) out.bytes.write_values(type, first, count);
        });
        out.bytes.write_count(total);
    });
    return total > 0 ? std::optional(hash) : std::nullopt;
}

std::uint64_t hash_entities(const Store& store) {
    return hash_state([&](const StateWriter& out) {
        out.bytes.write_count(store.records.size());
        out.bytes.write(store.free_indices);
        const auto write = [&](std::uint64_t key, const std::vector<Entity>& entities) {
            if (entities.empty()) return;
            out.bytes.write(key);
            out.bytes.write(entities);
        };
        for (const Table* table : store.tables_by_key) write(table->key, table->entities);
        for (const auto& set : store.sparse_sets) write(set->column.type().id, set->entities);
    });
}

}  // namespace

void each_part_of(const Store& store, PartVisitor visit) {
    visit({"the entities"}, hash_entities(store));
    for (const TypeInfo* type : store.types()) {
        for (const Role role : roles) {
            const std::optional<std::uint64_t> hash = hash_in_role(store, *type, role);
            if (!hash) continue;
            StatePart part{format_text("the {} {}", role.name, type->name)};
            visit(part, *hash);

            const auto visit_chunks = [&](const TypeInfo& inner, const void* value) {
                if (inner.packed.each_chunk == nullptr) return;
                ++part.grid;
                inner.packed.each_chunk(value, [&](int x, int y, std::uint64_t chunk_hash) {
                    part.x = x;
                    part.y = y;
                    visit(part, chunk_hash);
                });
            };
            role.each(store, *type, [&](const void* first, std::size_t count) {
                type->walk(first, count, visit_chunks);
            });
        }
    }
}

void each_value_of(const Store& store, ValueVisitor visit) {
    const auto show = [&](std::string_view role, const AnyArray& values, const Entity* entities) {
        if (values.size() > 0)
            visit(
                {role, values.type()->name, values.type(), values.at(0), values.size(), entities});
    };
    for (const Table* table : store.tables_by_key)
        for (const Column& column : table->columns)
            show("component", column.values(), table->entities.data());
    for (const auto& set : store.sparse_sets)
        show("component", set->column.values(), set->entities.data());
    for (const auto& resource : store.resources)
        show("resource", resource->value.storage(), nullptr);
    for (const auto& channel : store.channels) show("event", *channel, nullptr);
}

std::uint64_t hash_types(const Store& store, FunctionRef<bool(const TypeInfo&)> wanted) {
    // A sum, because the order in which a store met its types is no part of the state.
    std::uint64_t sum = 0;
    for (const TypeInfo* type : store.types())
        if (wanted(*type))
            for (const Role role : roles)
                sum += hash_in_role(store, *type, role).value_or(0) * (type->id | 1);
    return sum;
}

}  // namespace loam::detail
