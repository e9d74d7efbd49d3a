#pragma once

#include <loam/core/color.hpp>
#include <loam/core/math.hpp>

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace loam {

/// Names an object of the same map by its id. An empty id is none.
struct ObjectLink {
    std::string id;

    friend bool operator==(const ObjectLink&, const ObjectLink&) = default;
};

/// A custom property of a tile, layer, object or map.
struct Property {
    /// The members of a class, or without names the items of an array.
    using List = std::vector<Property>;
    using Value = std::variant<std::monostate, bool, std::int64_t, double, std::string, Color, Vec2,
                               ObjectLink, List>;

    std::string name;
    Value value{};

    friend bool operator==(const Property&, const Property&) = default;
};

/// Null if none has that name, or if it is not a T.
template <class T>
[[nodiscard]] const T* find_property(std::span<const Property> properties, std::string_view name) {
    for (const Property& property : properties)
        if (property.name == name) return std::get_if<T>(&property.value);
    return nullptr;
}

}  // namespace loam
