#pragma once

#include "document.hpp"

namespace loam::maps {

/// The `count` global tile ids in a layer's or a chunk's "data", with their flags, in whichever
/// encoding and compression the layer names. After a fault there are none.
[[nodiscard]] std::vector<std::uint32_t> read_gids(MapNode layer, MapNode data, std::size_t count);

}  // namespace loam::maps
