#include "inner_values.hpp"

#include <loam/ecs/detail/merge_values.hpp>

#include <algorithm>
#include <cstddef>

namespace loam::detail {
namespace {

/// One value as the three sides have it.
struct ThreeValues {
    const TypeInfo& type;
    const void* base;
    const void* fresh;
    void* live;

    [[nodiscard]] ThreeValues member(const TypeInfo& inner, std::size_t offset) const {
        return {inner, static_cast<const std::byte*>(base) + offset,
                static_cast<const std::byte*>(fresh) + offset,
                static_cast<std::byte*>(live) + offset};
    }
    [[nodiscard]] bool patched() const { return !same_values(type, base, fresh); }
    [[nodiscard]] bool played() const { return !same_values(type, base, live); }
    [[nodiscard]] std::size_t size_of(const void* list) const { return type.contents.size(list); }
    [[nodiscard]] bool merge() const { return merge_values(type, base, fresh, live); }
};

/// Whether play has written into a table of cells that the patch gives another size. The fields
/// beside such a list, such as a grid's width, must then stay with it.
bool holds_resized_table(const ThreeValues& values) {
    return std::ranges::any_of(values.type.fields, [&](const TypeInfo::Field& field) {
        const ThreeValues list = values.member(*field.type, field.offset);
        return field.type->kind == TypeKind::list &&
               list.size_of(list.base) == list.size_of(list.live) &&
               list.size_of(list.base) != list.size_of(list.fresh) && list.played();
    });
}

/// Element by element, where all three have the same size, alternative or keys.
bool merge_contents(const ThreeValues& values) {
    const TypeInfo& type = values.type;
    const std::size_t size = values.size_of(values.base);
    if (values.size_of(values.fresh) != size || values.size_of(values.live) != size) return false;

    const AnyArray base = contents_of(type, values.base);
    const AnyArray fresh = contents_of(type, values.fresh);
    AnyArray live = contents_of(type, values.live);
    bool changed = false;
    for (std::size_t i = 0; i < live.size(); ++i) {
        const ThreeValues element{*live.type(), base.at(i), fresh.at(i), live.at(i)};
        if (type.is_map) {
            const TypeInfo::Field& first = element.type.fields.front();
            const ThreeValues key = element.member(*first.type, first.offset);
            if (key.patched() || key.played()) return false;
        }
        changed = element.merge() || changed;
    }
    if (changed) set_contents(type, values.live, live);
    return changed;
}

}  // namespace

bool is_indivisible(const TypeInfo& type) {
    return type.key == &type_key<Entity> || type.key == &type_key<Vec2> ||
           type.key == &type_key<IVec2> || type.text.write != nullptr;
}

bool merge_values(const TypeInfo& type, const void* base, const void* fresh, void* live) {
    const ThreeValues values{type, base, fresh, live};
    if (!values.patched()) return false;
    if (type.key == &type_key<Entity> && is_absent(*static_cast<const Entity*>(fresh)))
        return false;

    bool changed = false;
    if (type.kind == TypeKind::structure && !is_indivisible(type)) {
        if (holds_resized_table(values)) return false;
        for (const TypeInfo::Field& field : type.fields)
            changed = values.member(*field.type, field.offset).merge() || changed;
    } else if (type.kind == TypeKind::array) {
        for (std::size_t i = 0; i < type.length; ++i)
            changed = values.member(*type.element, i * type.element->size).merge() || changed;
    } else if (!values.played()) {
        type.assign(live, fresh);
        changed = true;
    } else if (type.contents.visit != nullptr) {
        changed = merge_contents(values);
    }
    return changed;
}

}  // namespace loam::detail
