#pragma once

#include <loam/assets/loader.hpp>

namespace loam::detail {

/// One of `AssetLoader::side_files`.
struct SideFile {
    std::string path;
    std::uint64_t hash = 0;

    friend bool operator==(const SideFile&, const SideFile&) = default;
};

/// What came of reading and decoding one file.
struct LoadedFile {
    Result<AssetBox> asset;
    std::uint64_t stamp = 0;  ///< Of it and its side files.
    std::uint64_t hash = 0;
    std::vector<SideFile> side_files{};
};

/// A file's stamp, made to change with those of its side files too.
[[nodiscard]] std::uint64_t with_stamps_of(std::span<const SideFile> files, std::uint64_t stamp);

[[nodiscard]] LoadedFile load_file(const ErasedLoader& loader, const std::string& path);

}  // namespace loam::detail
