#include <loam/core/json.hpp>
#include <loam/core/numbers.hpp>
#include <loam/core/text.hpp>
#include <loam/sim/edits.hpp>

#include <algorithm>
#include <cmath>

namespace loam {
namespace {

Result<> set_part(const TypeInfo& type, void* value, std::string_view path, const Json& json);

Result<> set_member(const TypeInfo& type, void* value, std::string_view name, std::string_view rest,
                    const Json& json) {
    if (const TypeInfo::Field* const field = type.find_field(name))
        return set_part(*field->type, static_cast<std::byte*>(value) + field->offset, rest, json);
    std::vector<std::string_view> names;
    names.reserve(type.fields.size());
    for (const TypeInfo::Field& field : type.fields) names.emplace_back(field.name);
    return fail("{} has no field '{}'{}", type.short_name(), name, suggest(name, names));
}

/// Builds the container anew, since an element of a set or a map cannot change in place.
Result<> set_content(const TypeInfo& type, void* value, const TypeInfo& element, std::size_t index,
                     std::string_view rest, const Json& json) {
    AnyArray elements(element);
    type.contents.visit(value, [&](const void* each) { element.copy(elements.extend(), each); });
    return set_part(element, elements.at(index), rest, json).map([&] {
        std::size_t next = 0;
        type.contents.rebuild(value, type.contents.size(value), [&](void* each) {
            element.assign(each, elements.at(next++));
            return true;
        });
    });
}

Result<> descend(const TypeInfo& type, void* value, std::string_view path, const Json& json) {
    const std::string_view step = path.substr(0, path.find('.'));
    const std::string_view rest = path.substr(std::min(step.size() + 1, path.size()));
    if (type.kind == TypeKind::variant) {
        const TypeInfo::Field& held = type.fields[type.contents.size(value)];
        if (held.name != step) return fail("found a {}; expected a {}", held.name, step);
        return set_content(type, value, *held.type, 0, rest, json);
    }
    if (type.element == nullptr) return set_member(type, value, step, rest, json);

    const bool is_array = type.kind == TypeKind::array;
    const std::size_t size = is_array ? type.length : type.contents.size(value);
    const std::size_t index = parse_number<std::size_t>(step).value_or(size);
    if (index >= size) return fail("there is no element '{}' among {}", step, size);
    if (!is_array) return set_content(type, value, *type.element, index, rest, json);
    return set_part(*type.element, static_cast<std::byte*>(value) + index * type.element->size,
                    rest, json);
}

/// Files may hold infinities and NaNs. Typed in, they are a slip that spreads through the state.
Result<> read_finite(const Json& json, void* value) {
    const std::optional<float> number = parse_number<float>(json.text);
    if (json.kind != Json::Kind::number || !number || !std::isfinite(*number))
        return fail("expected a finite number");
    *static_cast<float*>(value) = *number;
    return {};
}

Result<> set_part(const TypeInfo& type, void* value, std::string_view path, const Json& json) {
    const JsonOverride finite{.type = &detail::type_slot<float>.get(), .read = read_finite};
    Result<> set = path.empty() ? read_json(json, "the value", type, value, finite)
                                : descend(type, value, path, json);
    const std::string_view flaw = set && type.flaw != nullptr ? type.flaw(value) : "";
    if (!flaw.empty()) return fail("{}", flaw);
    return set;
}

}  // namespace

Result<> set_field(const TypeInfo& type, void* value, std::string_view path,
                   std::string_view json) {
    return parse_json(json, "the value").and_then([&](const Json& parsed) {
        return set_part(type, value, path, parsed);
    });
}

}  // namespace loam
