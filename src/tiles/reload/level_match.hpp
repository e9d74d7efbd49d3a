#pragma once

#include <loam/tiles/map_scene.hpp>

namespace loam::detail {

/// The level that was spawned under `root`, or null if the map has it no more. Its name may be
/// another's by now: LDtk numbers levels anew when they are reordered, and no name means the first.
[[nodiscard]] const MapLevel* find_spawned_level(const MapAsset& map, const World& world,
                                                 Entity root);

}  // namespace loam::detail
