#pragma once

#include <loam/core/json.hpp>

namespace loam::tool {

/// Loads the file as a game would, and returns an object of facts about it, led by "kind".
[[nodiscard]] Result<Json> inspect(const std::string& path);

/// For people: a line for each fact.
[[nodiscard]] std::string print_facts(const Json& facts);

}  // namespace loam::tool
