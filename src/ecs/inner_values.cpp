#include "inner_values.hpp"

#include <loam/core/binary.hpp>
#include <loam/core/hash.hpp>

#include <algorithm>
#include <array>
#include <cstring>
#include <optional>
#include <vector>

namespace loam::detail {
namespace {

bool is_of_sort(const TypeInfo& type, Inner sort) {
    if (sort == Inner::entity) return type.key == &type_key<Entity>;
    if (sort == Inner::bulk) return type.kind == TypeKind::packed;
    return type.key == &type_key<DataFile> || type.name.starts_with("loam::Handle<");
}

/// A type may contain itself.
bool search_type(const TypeInfo& type, Inner sort, std::vector<const TypeInfo*>& seen) {
    if (is_of_sort(type, sort)) return true;
    if (std::ranges::count(seen, &type) > 0) return false;
    seen.push_back(&type);
    return (type.element != nullptr && search_type(*type.element, sort, seen)) ||
           std::ranges::any_of(type.fields, [&](const TypeInfo::Field& field) {
               return search_type(*field.type, sort, seen);
           });
}

const TypeInfo& type_inside(const TypeInfo& container, const void* value) {
    return container.element != nullptr ? *container.element
                                        : *container.fields[container.contents.size(value)].type;
}

/// Gives the type and the offset of each field or element that lies in the value's own memory.
/// False if it is neither a structure nor an array.
bool each_member(const TypeInfo& type, FunctionRef<void(const TypeInfo&, std::size_t)> visit) {
    if (type.kind == TypeKind::structure)
        for (const TypeInfo::Field& field : type.fields) visit(*field.type, field.offset);
    if (type.kind == TypeKind::array)
        for (std::size_t i = 0; i < type.length; ++i) visit(*type.element, i * type.element->size);
    return type.kind == TypeKind::structure || type.kind == TypeKind::array;
}

void each_of_parts(const TypeInfo& type, std::size_t offset, Parts parts,
                   FunctionRef<void(const TypeInfo&, std::size_t)> visit) {
    const bool bulky = holds(type, Inner::bulk);
    const auto descend = [&](const TypeInfo& member, std::size_t at) {
        each_of_parts(member, offset + at, parts, visit);
    };
    if (bulky && each_member(type, descend)) return;
    if (bulky == (parts == Parts::bulk)) visit(type, offset);
}

const void* shifted(const void* value, std::size_t offset) {
    return static_cast<const std::byte*>(value) + offset;
}

void* shifted(void* value, std::size_t offset) {
    return static_cast<std::byte*>(value) + offset;
}

}  // namespace

bool holds(const TypeInfo& type, Inner sort) {
    thread_local std::vector<std::array<std::optional<bool>, 3>> known;
    if (type.index >= known.size()) known.resize(type.index + std::size_t{1});
    std::optional<bool>& answer = known[type.index][static_cast<std::size_t>(sort)];
    if (std::vector<const TypeInfo*> seen; !answer) answer = search_type(type, sort, seen);
    return *answer;
}

void each_inner(AnyRef value, Inner sort, FunctionRef<void(AnyRef)> visit) {
    const TypeInfo& type = *value.type;
    if (!holds(type, sort)) return;
    if (is_of_sort(type, sort)) return visit(value);
    if (each_member(type, [&](const TypeInfo& member, std::size_t offset) {
            each_inner({&member, shifted(value.value, offset)}, sort, visit);
        }))
        return;
    const TypeInfo& element = type_inside(type, value.value);
    type.contents.visit(value.value,
                        [&](const void* each) { each_inner({&element, each}, sort, visit); });
}

void change_inner(const TypeInfo& type, void* value, Inner sort, FunctionRef<void(void*)> change) {
    if (!holds(type, sort)) return;
    if (is_of_sort(type, sort)) return change(value);
    if (each_member(type, [&](const TypeInfo& member, std::size_t offset) {
            change_inner(member, shifted(value, offset), sort, change);
        }))
        return;
    AnyArray contents = contents_of(type, value);
    for (std::size_t i = 0; i < contents.size(); ++i)
        change_inner(*contents.type(), contents.at(i), sort, change);
    set_contents(type, value, contents);
}

void translate_entities(const TypeInfo& type, void* value, FunctionRef<Entity(Entity)> translate) {
    change_inner(type, value, Inner::entity, [&](void* inner) {
        Entity& entity = *static_cast<Entity*>(inner);
        entity = entity ? translate(entity) : Entity{};
    });
}

AnyArray contents_of(const TypeInfo& container, const void* value) {
    AnyArray copies(type_inside(container, value));
    container.contents.visit(value,
                             [&](const void* each) { copies.type()->copy(copies.extend(), each); });
    return copies;
}

void set_contents(const TypeInfo& container, void* value, const AnyArray& contents) {
    std::size_t next = 0;
    container.contents.rebuild(value, container.contents.size(value), [&](void* each) {
        contents.type()->assign(each, contents.at(next++));
        return true;
    });
}

void assign_parts(const TypeInfo& type, void* to, const void* from, Parts parts) {
    each_of_parts(type, 0, parts, [&](const TypeInfo& part, std::size_t offset) {
        part.assign(shifted(to, offset), shifted(from, offset));
    });
}

std::uint64_t hash_bulk(AnyRef value) {
    std::uint64_t hash = 0;
    const auto add = [&](std::uint64_t more) {
        hash = hash_bytes(std::as_bytes(std::span(&more, 1)), hash);
    };
    each_of_parts(*value.type, 0, Parts::bulk, [&](const TypeInfo& part, std::size_t offset) {
        add(hash_value({&part, shifted(value.value, offset)}));
    });
    // What the state's hash leaves out can differ too.
    each_inner(value, Inner::bulk, [&](AnyRef packed) {
        if (packed.type->packed.hash != nullptr) return;
        BinaryWriter bytes;
        packed.type->packed.write(packed.value, bytes);
        add(hash_bytes(bytes.bytes()));
    });
    return hash;
}

bool same_values(const TypeInfo& type, const void* a, const void* b) {
    if (type.is_flat && std::memcmp(a, b, type.size) == 0) return true;
    bool same = true;
    each_of_parts(type, 0, Parts::all_but_bulk, [&](const TypeInfo& part, std::size_t offset) {
        same = same &&
               hash_value({&part, shifted(a, offset)}) == hash_value({&part, shifted(b, offset)});
    });
    return same;
}

}  // namespace loam::detail
