#pragma once

#include <loam/core/file.hpp>

namespace loam::tool {

/// By its extension, or for ".json" by its contents.
[[nodiscard]] bool holds_a_map(const std::string& path);

/// Fails unless the map or the tile set loads, and the folder has all the files that it names.
[[nodiscard]] Result<> check_map(std::string_view folder, const std::string& file);
[[nodiscard]] Result<> check_tile_set(std::string_view folder, const std::string& file);

/// A map as a browser can read it: layers in Zstandard are left to the pack's own compression.
[[nodiscard]] Result<Bytes> map_for_pack(const std::string& path);

}  // namespace loam::tool
