#pragma once

// Levels are opaque PNGs with a pixel for each cell: R material, G health, B temperature. A G or a
// B of 0 means the material's own. docs/formats.md has the rest.

#include <loam/media/image.hpp>
#include <loam/sand/sand.hpp>

#include <string>
#include <vector>

namespace loam {

/// The rest of SandOptions: a level brings its own size.
struct SandLevelOptions {
    Materials materials{};
    std::uint64_t seed = 1;
};

/// A path with `{x}` and `{y}` in it, as in "world_{x}_{y}.png", names a grid of files that count
/// from 0. Errors name the file and the pixel.
[[nodiscard]] Result<Sand> load_sand_level(std::string_view path,
                                           const SandLevelOptions& options = {});
/// Loading gives the same cells. A grid's files have `file_size`, less at the far edges, and those
/// left over from a larger grid are removed. A crash leaves the old level or the new, whole.
[[nodiscard]] Result<> save_sand_level(std::string_view path, const Sand& sand,
                                       IVec2 file_size = {2048, 2048});

/// A place that means something to the game, such as an exit. It is a pixel of the level, so it
/// moves with the picture in a paint program.
struct SandMark {
    static constexpr int last_kind = 15;

    IVec2 cell{};
    int kind = 1;  ///< From 1 to `last_kind`.

    friend bool operator==(const SandMark&, const SandMark&) = default;
};

/// What a game keeps in a level beside the cells.
struct SandLevelExtras {
    std::vector<SandMark> marks{};  ///< No two in one cell.
    std::string notes{};            ///< UTF-8, kept in the PNG's comment.
};

/// All that a level's files hold.
struct SandLevel {
    Sand sand{};
    SandLevelExtras extras{};
};

/// As load_sand_level, with the extras.
[[nodiscard]] Result<SandLevel> load_marked_sand_level(std::string_view path,
                                                       const SandLevelOptions& options = {});
/// As save_sand_level, with the extras.
[[nodiscard]] Result<> save_marked_sand_level(std::string_view path, const Sand& sand,
                                              const SandLevelExtras& extras,
                                              IVec2 file_size = {2048, 2048});

// A level's pixels alone, which hold neither the materials' names nor the cells' flags. Errors name
// `source`.

[[nodiscard]] Result<Sand> sand_from_image(const Image& image, std::string_view source,
                                           const SandLevelOptions& options = {});
[[nodiscard]] Image image_of_sand(const Sand& sand, IRect area);

// Paintings are ordinary pictures.

/// Each pixel becomes the material with the nearest colour, or air if it is more than half
/// transparent.
[[nodiscard]] Result<Sand> load_sand_painting(std::string_view path,
                                              const SandLevelOptions& options = {});
[[nodiscard]] Result<Sand> sand_from_painting(const Image& painting, std::string_view source,
                                              const SandLevelOptions& options = {});

/// By id: the opaque colours that paint exactly those materials. No two are the same.
[[nodiscard]] std::vector<Color> painting_colors(const Materials& materials);
/// Those as the text of a .gpl file, for Aseprite and GIMP.
[[nodiscard]] std::string gimp_palette(const Materials& materials);

}  // namespace loam
