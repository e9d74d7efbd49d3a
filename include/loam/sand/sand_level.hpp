#pragma once

// Levels are RGBA PNGs with a pixel for each cell: R material, G health, B temperature, A flags. No
// cell has A = 255, which paint programs write: there a G or a B of 0 means the material's own.

#include <loam/media/image.hpp>
#include <loam/sand/sand.hpp>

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
/// left over from a larger grid are removed.
[[nodiscard]] Result<> save_sand_level(std::string_view path, const Sand& sand,
                                       IVec2 file_size = {2048, 2048});

// The same in memory. Errors name `source`.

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
