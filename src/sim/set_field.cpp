#include "set_field.hpp"

#include <loam/core/json.hpp>
#include <loam/core/numbers.hpp>
#include <loam/core/text.hpp>
#include <loam/sim/edits.hpp>

#include <algorithm>
#include <cmath>

namespace loam {
namespace {

using detail::change_field;
using detail::FieldChange;

/// Removes the path's first step, and returns it.
std::string_view pop_step(std::string_view& path) {
    const std::string_view step = path.substr(0, path.find('.'));
    path.remove_prefix(std::min(step.size() + 1, path.size()));
    return step;
}

Result<> set_member(const TypeInfo& type, void* value, std::string_view name, std::string_view rest,
                    FieldChange change) {
    if (const TypeInfo::Field* const field = type.find_field(name))
        return change_field(*field->type, static_cast<std::byte*>(value) + field->offset, rest,
                            change);
    std::vector<std::string_view> names;
    names.reserve(type.fields.size());
    for (const TypeInfo::Field& field : type.fields) names.emplace_back(field.name);
    return fail("{} has no field '{}'{}", type.short_name(), name, suggest(name, names));
}

/// Builds the container anew, since an element of a set or a map cannot change in place.
Result<> set_content(const TypeInfo& type, void* value, const TypeInfo& element, std::size_t index,
                     std::string_view rest, FieldChange change) {
    AnyArray elements(element);
    type.contents.visit(value, [&](const void* each) { element.copy(elements.extend(), each); });
    return change_field(element, elements.at(index), rest, change).map([&] {
        std::size_t next = 0;
        type.contents.rebuild(value, type.contents.size(value), [&](void* each) {
            element.assign(each, elements.at(next++));
            return true;
        });
    });
}

Result<> descend(const TypeInfo& type, void* value, std::string_view rest, FieldChange change) {
    const std::string_view step = pop_step(rest);
    if (type.kind == TypeKind::variant) {
        const TypeInfo::Field& held = type.fields[type.contents.size(value)];
        if (held.name != step) return fail("found a {}; expected a {}", held.name, step);
        return set_content(type, value, *held.type, 0, rest, change);
    }
    if (type.element == nullptr) return set_member(type, value, step, rest, change);

    const bool is_array = type.kind == TypeKind::array;
    const std::size_t size = is_array ? type.length : type.contents.size(value);
    const std::size_t index = parse_number<std::size_t>(step).value_or(size);
    if (index >= size) return fail("there is no element '{}' among {}", step, size);
    if (!is_array) return set_content(type, value, *type.element, index, rest, change);
    return change_field(*type.element, static_cast<std::byte*>(value) + index * type.element->size,
                        rest, change);
}

/// Files may hold infinities and NaNs. Typed in, they are a slip that spreads through the state.
Result<> read_finite(const Json& json, void* value) {
    const std::optional<float> number = parse_number<float>(json.text);
    if (json.kind != Json::Kind::number || !number || !std::isfinite(*number))
        return fail("expected a finite number");
    *static_cast<float*>(value) = *number;
    return {};
}

AnyRef part_of(AnyRef whole, std::string_view step) {
    const TypeInfo& type = *whole.type;
    const auto* const bytes = static_cast<const std::byte*>(whole.value);
    const TypeInfo* element = type.element;
    std::size_t index = parse_number<std::size_t>(step).value_or(SIZE_MAX);
    if (type.kind == TypeKind::variant) {
        const TypeInfo::Field& held = type.fields[type.contents.size(bytes)];
        element = held.type;
        index = held.name == step ? 0 : SIZE_MAX;
    } else if (element == nullptr) {
        const TypeInfo::Field* const field = type.find_field(step);
        return field != nullptr ? AnyRef{field->type, bytes + field->offset} : AnyRef{};
    } else if (type.kind == TypeKind::array) {
        return index < type.length ? AnyRef{element, bytes + index * element->size} : AnyRef{};
    }
    AnyRef found;
    std::size_t next = 0;
    type.contents.visit(bytes, [&](const void* each) {
        if (next++ != index) return;
        // The elements of a std::vector<bool> last only for the visit.
        static constexpr std::array<bool, 2> lasting{false, true};
        const bool is_bit = element->kind == TypeKind::boolean;
        found = {element, is_bit ? &lasting[*static_cast<const bool*>(each) ? 1 : 0] : each};
    });
    return found;
}

}  // namespace

Result<> detail::change_field(const TypeInfo& type, void* value, std::string_view path,
                              FieldChange change) {
    Result<> set = path.empty() ? change(type, value) : descend(type, value, path, change);
    const std::string_view flaw = set && type.flaw != nullptr ? type.flaw(value) : "";
    if (!flaw.empty()) return fail("{}", flaw);
    return set;
}

Result<> set_field(const TypeInfo& type, void* value, std::string_view path,
                   std::string_view json) {
    const JsonOverride finite{.type = &detail::type_slot<float>.get(), .read = read_finite};
    return parse_json(json, "the value").and_then([&](const Json& parsed) {
        return change_field(type, value, path, [&](const TypeInfo& part_type, void* part) {
            return read_json(parsed, "the value", part_type, part, finite);
        });
    });
}

AnyRef find_field(AnyRef value, std::string_view path) {
    while (value.type != nullptr && !path.empty()) value = part_of(value, pop_step(path));
    return value;
}

bool is_within(std::string_view path, std::string_view part) {
    return part.empty() || path == part || (path.starts_with(part) && path[part.size()] == '.');
}

}  // namespace loam
