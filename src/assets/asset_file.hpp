#pragma once

#include <loam/assets/loader.hpp>

namespace loam::detail {

/// What came of reading and decoding one file.
struct LoadedFile {
    Result<AssetBox> asset;
    std::uint64_t stamp = 0;
    std::uint64_t hash = 0;
};

[[nodiscard]] LoadedFile load_file(const ErasedLoader& loader, const std::string& path);

}  // namespace loam::detail
