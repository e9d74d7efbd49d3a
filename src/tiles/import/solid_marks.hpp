#pragma once

// How authors say what a tile means to collisions, paths and light. docs/maps.md has the rules.

#include "document.hpp"

#include <loam/tiles/map_file.hpp>

#include <array>

namespace loam::maps {

/// What is not set stays as it is.
struct SolidMarks {
    std::optional<bool> solid{};
    std::optional<bool> one_way{};
    std::optional<bool> opaque{};
    std::optional<bool> stands{};
    std::optional<int> cost{};
    std::optional<std::array<float, 2>> dips{};

    /// From the words of a name such as "solid_clear" or "Mud_cost_3".
    [[nodiscard]] static SolidMarks in_name(std::string_view name);
    /// A game may mean something else by "cost", so a value that does not fit is only a warning.
    [[nodiscard]] static SolidMarks in_properties(std::span<const Property> properties,
                                                  MapNode where);

    void apply(TileInfo& tile) const;

    friend auto operator<=>(const SolidMarks&, const SolidMarks&) = default;
};

/// One box around the shapes, which may have a slanted top. `cell` is where the cell lies among
/// them.
[[nodiscard]] SolidCell reduce_shapes(std::span<const MapObject> shapes, Rect cell);

}  // namespace loam::maps
