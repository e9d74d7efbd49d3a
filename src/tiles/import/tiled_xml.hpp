#pragma once

#include <loam/core/json.hpp>
#include <loam/core/xml.hpp>

namespace loam::maps {

/// A map, tile set or template in the shape of Tiled's JSON, so that one reader serves both. Lines
/// are kept, and attributes stay strings.
[[nodiscard]] Json tiled_json_of(Xml root);

}  // namespace loam::maps
