#pragma once

// One file of a level. docs/formats.md describes it.

#include <loam/core/file.hpp>
#include <loam/sand/sand_level.hpp>

#include <map>
#include <optional>

namespace loam::detail {

/// The PNG's comment, which is the same in all files of a level.
struct LevelRecord {
    std::map<std::string, std::uint8_t> materials{};  ///< The red of each one that is in use.
    IVec2 files{};                                    ///< Across and down.
    std::string save{};                               ///< Differs between two saves of a grid.
    std::string notes{};
};

/// Nothing for a file of version 1, or one whose comment a paint program has dropped.
[[nodiscard]] Result<std::optional<LevelRecord>> read_level_record(std::span<const std::byte> png,
                                                                   std::string_view source);

[[nodiscard]] Result<Bytes> encode_level_file(const Sand& sand, IRect area,
                                              std::span<const SandMark> marks,
                                              const LevelRecord& record);

/// Whether version 1 saved these pixels, and nobody has painted on them.
[[nodiscard]] bool is_first_version(const Image& image);

/// A decoded file, and its place in the level.
struct LevelPiece {
    const Image& image;
    std::string_view source;
    IVec2 corner{};
    std::span<const std::byte> png{};
    const LevelRecord* record = nullptr;
};

/// Sets the piece's cells, and adds its marks.
[[nodiscard]] Result<> paste_level_piece(SandLevel& level, const LevelPiece& piece);

}  // namespace loam::detail
