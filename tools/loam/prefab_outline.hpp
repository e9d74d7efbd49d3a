#pragma once

#include <loam/core/json.hpp>

#include <set>

namespace loam::tool {

/// What can be known of a prefab without the game that defines its components.
struct PrefabOutline {
    std::string kind = "prefab";
    int entities = 0;
    std::set<std::string> checked_types;    ///< The engine's.
    std::set<std::string> unchecked_types;  ///< Presumably the game's.
};

/// Fails where Prefab::parse would, given that the unchecked types and their values are right.
[[nodiscard]] Result<PrefabOutline> outline_prefab(Json document, std::string_view source);

}  // namespace loam::tool
