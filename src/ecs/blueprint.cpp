#include "inner_values.hpp"

#include <loam/ecs/detail/blueprint.hpp>
#include <loam/ecs/hierarchy.hpp>

#include <algorithm>
#include <memory>

namespace loam::detail {

Blueprint::Value* Blueprint::Row::find(const TypeInfo& type) const {
    const auto found = std::ranges::find(values, &type, &Value::type);
    return found != values.end() ? &*found : nullptr;
}

Blueprint::Value Blueprint::keep(AnyRef original, bool whole) {
    const TypeInfo& type = *original.type;
    Value kept{&type};
    if (type.is_marker || type.is_transient) return kept;
    if (holds(type, Inner::bulk)) {
        kept.bulk_hash = hash_bulk(original);
        kept.whole = whole;
        if (whole) {
            kept.data = others_.push(original);
        } else if (type.kind == TypeKind::structure) {
            kept.data = others_.push(Any(type).ref());
            assign_parts(type, kept.data, original.value, Parts::all_but_bulk);
        }
    } else if (type.is_trivial) {
        kept.data = plain_.allocate(type.size, type.alignment);
        type.copy(kept.data, original.value);
    } else {
        kept.data = others_.push(original);
    }
    return kept;
}

std::span<Blueprint::Value> Blueprint::keep(std::span<const Value> values) {
    auto* const kept = static_cast<Value*>(plain_.allocate(values.size_bytes(), alignof(Value)));
    std::uninitialized_copy(values.begin(), values.end(), kept);
    return {kept, values.size()};
}

Blueprint Blueprint::clone() const {
    Blueprint copy;
    const auto own = [&](Value& value) {
        if (value.data != nullptr) value.data = copy.keep(AnyRef{value.type, value.data}).data;
        value.whole = value.frozen = false;
    };
    const auto copy_of = [&](const Row& original) {
        Row row{.entity = original.entity,
                .values = copy.keep(original.values),
                .name = original.name,
                .unsure = original.unsure};
        std::ranges::for_each(row.values, own);
        return row;
    };
    copy.rows.reserve(rows.size());
    for (const Row& row : rows) copy.rows.push_back(copy_of(row));
    copy.resources = copy_of(resources);
    copy.systems = systems;
    for (System& system : copy.systems) own(system.fields);
    copy.started = started;
    return copy;
}

void Blueprint::translate(FunctionRef<Entity(Entity)> translation) {
    for (Row& row : rows) row.entity = translation(row.entity);
    each_value(
        [&](const Value& value) { translate_entities(*value.type, value.data, translation); });
}

void Blueprint::each_value(FunctionRef<void(const Value&)> visit) const {
    const auto show = [&](const Value& value) {
        if (value.data != nullptr) visit(value);
    };
    for (const Row& row : rows) std::ranges::for_each(row.values, show);
    std::ranges::for_each(resources.values, show);
    for (const System& system : systems) show(system.fields);
}

std::size_t Blueprint::heap_bytes() const {
    if (heap_bytes_ > 0) return heap_bytes_;
    heap_bytes_ = heap_block(sizeof *this) + heap_size(rows) + heap_size(systems) +
                  plain_.heap_bytes() + others_.block_bytes();
    for (const auto [type, value] : others_) heap_bytes_ += type->size_bytes(value) - type->size;
    return heap_bytes_;
}

RowIndex::RowIndex(const Blueprint& blueprint) {
    sorted_.reserve(blueprint.rows.size());
    for (const Blueprint::Row& row : blueprint.rows)
        sorted_.emplace_back(row.entity, sorted_.size());
    std::ranges::sort(sorted_);
}

std::size_t RowIndex::operator[](Entity entity) const {
    const auto found = std::ranges::lower_bound(sorted_, std::pair(entity, std::size_t{0}));
    return found != sorted_.end() && found->first == entity ? found->second : none;
}

std::size_t RowIndex::parent_of(const Blueprint::Row& row) const {
    const auto* const parent = row.find<Parent>();
    return parent != nullptr ? (*this)[parent->entity] : none;
}

}  // namespace loam::detail
