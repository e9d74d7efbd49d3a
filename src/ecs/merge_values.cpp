#include "inner_values.hpp"

#include <loam/ecs/detail/merge_values.hpp>

#include <cstddef>
#include <optional>

namespace loam::detail {
namespace {

/// One value as the three sides have it.
struct ThreeValues {
    const TypeInfo& type;
    const void* base;
    const void* fresh;
    void* live;
    std::vector<KeptList>* kept;
    std::string_view name{};  ///< Of the innermost field that it is in.

    [[nodiscard]] ThreeValues member(const TypeInfo& inner, std::size_t offset) const {
        return {inner,
                static_cast<const std::byte*>(base) + offset,
                static_cast<const std::byte*>(fresh) + offset,
                static_cast<std::byte*>(live) + offset,
                kept,
                name};
    }
    [[nodiscard]] ThreeValues member(const TypeInfo::Field& field) const {
        ThreeValues inner = member(*field.type, field.offset);
        inner.name = field.name;
        return inner;
    }
    void note_kept(bool with_neighbours = false) const {
        if (kept != nullptr && type.kind == TypeKind::list && !same_values(type, fresh, live))
            kept->push_back({name, with_neighbours});
    }
    [[nodiscard]] bool patched() const { return !same_values(type, base, fresh); }
    [[nodiscard]] bool played() const { return !same_values(type, base, live); }
    [[nodiscard]] std::size_t size_of(const void* list) const { return type.contents.size(list); }
    [[nodiscard]] bool merge() const;
};

/// A table of cells that play has written into and that the patch gives another size. The fields
/// beside such a list, such as a grid's width, must then stay with it.
std::optional<ThreeValues> resized_table_in(const ThreeValues& values) {
    for (const TypeInfo::Field& field : values.type.fields) {
        const ThreeValues list = values.member(field);
        if (field.type->kind == TypeKind::list &&
            list.size_of(list.base) == list.size_of(list.live) &&
            list.size_of(list.base) != list.size_of(list.fresh) && list.played())
            return list;
    }
    return std::nullopt;
}

/// Element by element, where all three have the same size, alternative or keys.
bool merge_contents(const ThreeValues& values) {
    const TypeInfo& type = values.type;
    const std::size_t size = values.size_of(values.base);
    if (values.size_of(values.fresh) != size || values.size_of(values.live) != size) {
        values.note_kept();
        return false;
    }

    const AnyArray base = contents_of(type, values.base);
    const AnyArray fresh = contents_of(type, values.fresh);
    AnyArray live = contents_of(type, values.live);
    bool changed = false;
    for (std::size_t i = 0; i < live.size(); ++i) {
        const ThreeValues element{*live.type(), base.at(i),  fresh.at(i),
                                  live.at(i),   values.kept, values.name};
        if (type.is_map) {
            const ThreeValues key = element.member(element.type.fields.front());
            if (key.patched() || key.played()) {
                values.note_kept();
                return false;
            }
        }
        changed = element.merge() || changed;
    }
    if (changed) set_contents(type, values.live, live);
    return changed;
}

bool ThreeValues::merge() const {
    if (!patched()) return false;
    if (type.key == &type_key<Entity> && is_absent(*static_cast<const Entity*>(fresh)))
        return false;

    bool changed = false;
    if (type.kind == TypeKind::structure && !is_indivisible(type)) {
        if (const std::optional<ThreeValues> table = resized_table_in(*this)) {
            table->note_kept(/*with_neighbours=*/type.fields.size() > 1);
            return false;
        }
        for (const TypeInfo::Field& field : type.fields) changed = member(field).merge() || changed;
    } else if (type.kind == TypeKind::array) {
        for (std::size_t i = 0; i < type.length; ++i)
            changed = member(*type.element, i * type.element->size).merge() || changed;
    } else if (!played()) {
        type.assign(live, fresh);
        changed = true;
    } else if (type.contents.visit != nullptr) {
        changed = merge_contents(*this);
    }
    return changed;
}

}  // namespace

bool is_indivisible(const TypeInfo& type) {
    return type.key == &type_key<Entity> || type.key == &type_key<Vec2> ||
           type.key == &type_key<IVec2> || type.text.write != nullptr;
}

bool merge_values(const TypeInfo& type, const void* base, const void* fresh, void* live,
                  std::vector<KeptList>* kept) {
    return ThreeValues{type, base, fresh, live, kept}.merge();
}

}  // namespace loam::detail
