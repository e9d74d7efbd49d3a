#include <loam/core/assert.hpp>
#include <loam/core/detail/heap_size.hpp>
#include <loam/core/type_info.hpp>

#include <algorithm>
#include <bit>
#include <cstring>

namespace loam {
namespace {

static_assert(std::endian::native == std::endian::little, "Loam's encodings assume little-endian.");

template <class Operation, class... Pointer>
void for_each_value(std::size_t size, std::size_t count, Operation operation, Pointer*... first) {
    for (std::size_t i = 0; i < count; ++i)
        operation(const_cast<std::byte*>(static_cast<const std::byte*>(first)) + i * size...);
}

void copy_bytes(void* to, const void* from, std::size_t size) {
    if (size > 0) std::memcpy(to, from, size);
}

/// A short one lies inside the object.
std::size_t heap_size_of_string(const std::string& text) {
    return text.capacity() > std::string().capacity() ? detail::heap_block(text.capacity() + 1) : 0;
}

}  // namespace

void TypeInfo::construct(void* at, std::size_t count) const {
    if (is_marker) return;
    require(lifetime.construct != nullptr, "{} needs a default constructor to be state", name);
    for_each_value(size, count, lifetime.construct, at);
}

void TypeInfo::destroy(void* at, std::size_t count) const {
    if (lifetime.destroy != nullptr) for_each_value(size, count, lifetime.destroy, at);
}

void TypeInfo::copy(void* to, const void* from, std::size_t count) const {
    if (is_trivial) return copy_bytes(to, from, size * count);
    if (is_transient) return construct(to, count);
    require(lifetime.copy != nullptr, "{} must be copyable to be state, or else transient", name);
    for_each_value(size, count, lifetime.copy, to, from);
}

void TypeInfo::assign(void* to, const void* from, std::size_t count) const {
    if (lifetime.assign != nullptr) return for_each_value(size, count, lifetime.assign, to, from);
    destroy(to, count);
    copy(to, from, count);
}

void TypeInfo::move(void* to, void* from, std::size_t count) const {
    if (lifetime.move == nullptr) return copy_bytes(to, from, size * count);
    for_each_value(size, count, lifetime.move, to, from);
}

std::int64_t TypeInfo::get_integer(const void* value) const {
    std::uint64_t bits = 0;
    std::memcpy(&bits, value, size);
    const std::size_t unused = 64 - 8 * size;
    return is_signed ? static_cast<std::int64_t>(bits << unused) >> unused
                     : static_cast<std::int64_t>(bits);
}

bool TypeInfo::set_integer(void* value, std::int64_t number, bool number_is_signed) const {
    if (get_integer(&number) != number || (number < 0 && number_is_signed != is_signed))
        return false;
    std::memcpy(value, &number, size);
    return true;
}

const TypeInfo::Field* TypeInfo::find_field(std::string_view field_name) const {
    const auto field = std::ranges::find(fields, field_name, &Field::name);
    return field == fields.end() ? nullptr : &*field;
}

bool TypeInfo::was_called(std::string_view old_name) const {
    return std::ranges::any_of(past.names, [&](const std::string& former) {
        return old_name == former || old_name.ends_with("::" + former);
    });
}

void TypeInfo::walk(const void* at, std::size_t count,
                    FunctionRef<void(const TypeInfo&, const void*)> visit) const {
    if (is_trivial || is_transient) return;
    const auto walk_one = [&](const std::byte* value) {
        visit(*this, value);
        if (kind == TypeKind::structure)
            for (const Field& field : fields) field.type->walk(value + field.offset, 1, visit);
        if (kind == TypeKind::array) element->walk(value, length, visit);
        if (contents.visit == nullptr) return;
        const TypeInfo& held = element != nullptr ? *element : *fields[contents.size(value)].type;
        if (!held.is_trivial)
            contents.visit(value, [&](const void* each) { held.walk(each, 1, visit); });
    };
    for_each_value(size, count, walk_one, at);
}

void TypeInfo::each_store(void* at, std::size_t count, StoreVisitor visit) const {
    if (!holds_stores) return;
    walk(at, count, [&](const TypeInfo& type, const void* value) {
        if (type.packed.each_store != nullptr)
            type.packed.each_store(const_cast<void*>(value), visit);
    });
}

std::size_t TypeInfo::size_bytes(const void* at, std::size_t count) const {
    std::size_t bytes = size * count;
    walk(at, count, [&](const TypeInfo& type, const void* value) {
        if (type.kind == TypeKind::string)
            bytes += heap_size_of_string(*static_cast<const std::string*>(value));
        if (type.kind == TypeKind::list) bytes += type.contents.heap_bytes(value);
        if (type.packed.size_bytes != nullptr) bytes += type.packed.size_bytes(value);
    });
    return bytes;
}

}  // namespace loam
