#pragma once

#include <loam/core/json.hpp>

namespace loam::detail {

/// As it would stand on one line of a file. With `ascii`, other characters are escaped.
[[nodiscard]] std::string json_line(const Json& json, bool ascii = false);

/// Whether both say the same, in the same order. Their own keys do not count.
[[nodiscard]] bool same_json(const Json& one, const Json& other);

/// An object's item by its key, or a list's by its index in decimal. Null if there is none.
[[nodiscard]] const Json* json_item(const Json& whole, std::string_view step);

/// Adds an item to an object, and returns it.
Json& add_json_item(Json& object, std::string_view key, Json value);

}  // namespace loam::detail
