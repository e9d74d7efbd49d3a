#pragma once

#include <loam/tiles/map_file.hpp>

namespace loam::detail {

/// Of all that spawning takes from the level.
[[nodiscard]] std::uint64_t fingerprint_of(const MapLevel& level);
[[nodiscard]] std::uint64_t fingerprint_of(const Property::List& properties);

/// The property "layer", or the fallback.
[[nodiscard]] LayerId drawing_layer(const MapLayer& layer, LayerId fallback);
/// The property "stands".
[[nodiscard]] bool stands(const MapLayer& layer);

/// Brings each SpawnedMap up to date with its asset, early in every tick.
void add_map_reload(Scene& scene);

}  // namespace loam::detail
