#pragma once

#include <loam/core/json.hpp>

namespace loam::tool {

/// What `loam inspect` says of a Tiled map or an LDtk project.
[[nodiscard]] Result<Json> inspect_map(const std::string& path);
[[nodiscard]] Result<Json> inspect_tile_set(const std::string& path);

}  // namespace loam::tool
