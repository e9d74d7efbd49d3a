#pragma once

#include <loam/core/result.hpp>

#include <vector>

namespace loam::tool {

/// Packs a folder's visible files so that a browser can load them all. Returns a line about it.
[[nodiscard]] Result<std::string> pack_assets(const std::string& folder, const std::string& pack,
                                              const std::vector<std::string>& data);

}  // namespace loam::tool
