#pragma once

#include <loam/ecs/detail/blueprint.hpp>

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace loam::detail {

/// What a prefab's text gave. Its entities keep that, whatever becomes of the Prefab.
struct PrefabRecord {
    /// The id of a row is its place in the list, with the generation 1.
    PrefabRecord(std::string name, Blueprint contents);

    [[nodiscard]] bool is_same(const PrefabRecord& other) const {
        return this == &other || (digest == other.digest && source == other.source);
    }

    std::string source;
    Blueprint blueprint;
    std::uint64_t digest = 0;
};

/// A Prefab that was parsed and its copies share one.
struct PrefabListing {
    std::shared_ptr<const PrefabRecord> record;
};

/// `find_listed_prefab` finds the record for as long as the result lasts.
[[nodiscard]] std::shared_ptr<const PrefabListing>
list_prefab(std::shared_ptr<const PrefabRecord> record);
/// Of the Prefabs that exist, the last that was parsed with that source. Null if there is none.
[[nodiscard]] std::shared_ptr<const PrefabRecord> find_listed_prefab(std::string_view source);

}  // namespace loam::detail
