#pragma once

// Many files as one compressed file, whose name ends in ".pack". To all that reads files, a pack is
// a folder: `read_bytes("game.pack/hero.png")`, `list_files("game.pack")`.

#include <loam/core/file.hpp>

namespace loam {

struct PackedFile {
    std::string path;  ///< Inside the pack, with forward slashes.
    Bytes bytes;
};

/// The same files give the same bytes, in whatever order they come.
[[nodiscard]] Result<> write_pack(std::string_view path, std::vector<PackedFile> files);

/// The paths inside it, sorted. Unlike `list_files`, it says what is wrong with a broken pack.
[[nodiscard]] Result<std::vector<std::string>> list_pack(std::string_view path);

}  // namespace loam
