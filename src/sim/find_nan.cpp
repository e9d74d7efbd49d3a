#include "find_nan.hpp"

#include <loam/core/format.hpp>

#include <algorithm>
#include <cmath>

namespace loam::detail {
namespace {

/// A type that is not trivial may contain itself, so it is not looked into.
bool may_hold_reals(const TypeInfo& type) {
    return type.kind == TypeKind::real || !type.is_trivial ||
           (type.element != nullptr && may_hold_reals(*type.element)) ||
           std::ranges::any_of(type.fields, [](const TypeInfo::Field& field) {
               return may_hold_reals(*field.type);
           });
}

/// The way to the first NaN in the value, as an edit spells it but with a dot before each step.
std::optional<std::string> path_to_nan(const TypeInfo& type, const void* value) {
    if (type.kind == TypeKind::real) {
        const bool is_nan = type.size == sizeof(float)
                                ? std::isnan(*static_cast<const float*>(value))
                                : std::isnan(*static_cast<const double*>(value));
        return is_nan ? std::optional(std::string()) : std::nullopt;
    }
    if (type.element != nullptr && !may_hold_reals(*type.element)) return std::nullopt;

    std::optional<std::string> path;
    const auto look_into = [&](const auto& step, const TypeInfo& inner, const void* part) {
        if (path) return;
        if (const auto rest = path_to_nan(inner, part)) path = format_text(".{}{}", step, *rest);
    };
    const auto* const bytes = static_cast<const std::byte*>(value);
    if (type.kind == TypeKind::structure) {
        for (const TypeInfo::Field& field : type.fields)
            look_into(field.name, *field.type, bytes + field.offset);
    } else if (type.kind == TypeKind::array) {
        for (std::size_t index = 0; index < type.length; ++index)
            look_into(index, *type.element, bytes + index * type.element->size);
    } else if (type.kind == TypeKind::variant) {
        const TypeInfo::Field& held = type.fields[type.contents.size(value)];
        type.contents.visit(value,
                            [&](const void* part) { look_into(held.name, *held.type, part); });
    } else if (type.contents.visit != nullptr) {
        std::size_t index = 0;
        type.contents.visit(value,
                            [&](const void* part) { look_into(index++, *type.element, part); });
    }
    return path;
}

}  // namespace

std::optional<std::string> find_nan(const Simulation& simulation) {
    std::optional<std::string> found;
    simulation.each_value([&](const StateValues& values) {
        const TypeInfo& type = *values.type;
        if (!may_hold_reals(type)) return;
        for (std::size_t row = 0; row < values.count && !found; ++row) {
            const std::optional<std::string> path =
                path_to_nan(type, static_cast<const std::byte*>(values.first) + row * type.size);
            if (!path) continue;
            found = format_text("the {} {}{}", values.role, values.name, *path);
            if (values.entities != nullptr)
                *found += format_text(" of entity {}", values.entities[row].index);
        }
    });
    return found;
}

bool holds_nan(const InputFrame& frame) {
    const auto in = [](AnyRef value) { return path_to_nan(*value.type, value.value).has_value(); };
    return in(AnyRef::to(frame.pointer)) || std::ranges::any_of(frame.commands, in) ||
           std::ranges::any_of(frame.actions,
                               [&](const ActionValue& each) { return in(AnyRef::to(each.value)); });
}

}  // namespace loam::detail
