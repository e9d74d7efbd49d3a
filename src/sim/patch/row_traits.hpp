#pragma once

// What an entity of a blueprint can be recognised by, whatever its id.

#include <loam/ecs/detail/blueprint.hpp>

#include <compare>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace loam::detail {

struct RowTraits {
    /// That it has a component, or that a field of that has a value other than its default.
    struct Feature {
        std::uint64_t type = 0;
        std::uint64_t value = 0;  ///< 0 for the component itself.

        friend auto operator<=>(const Feature&, const Feature&) = default;
    };

    std::vector<Feature> features;  ///< Sorted. They leave out references, and its Name.
    std::uint64_t name = 0;         ///< Of its Name, or of its id in a prefab.
    std::uint64_t label = 0;
    std::uint64_t shape = 0;    ///< Of its types.
    std::uint64_t content = 0;  ///< Of its features, its name and its parent's content.
    std::size_t parent = RowIndex::none;
};

[[nodiscard]] std::vector<RowTraits> traits_of(const Blueprint& blueprint);

/// Up to 1, or 0 where one can hardly be a later version of the other.
[[nodiscard]] float likeness(const RowTraits& a, const RowTraits& b);

/// Whether each has a name of its own.
[[nodiscard]] bool names_differ(const RowTraits& a, const RowTraits& b);

/// Whether every type of one is also a type of the other.
[[nodiscard]] bool shapes_nest(const RowTraits& a, const RowTraits& b);

}  // namespace loam::detail
