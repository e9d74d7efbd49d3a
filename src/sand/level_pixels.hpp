#pragma once

// What levels and paintings share.

#include <loam/sand/sand_level.hpp>

namespace loam::detail {

/// An error names `source`.
[[nodiscard]] Result<> check_level_size(IVec2 size, std::string_view source);
/// Also that there is memory for it, and for the pixels of an image of `image_size` beside it.
[[nodiscard]] Result<> check_level_room(IVec2 size, IVec2 image_size, std::string_view source);
[[nodiscard]] Result<Sand> empty_level(IVec2 size, std::string_view source,
                                       const SandLevelOptions& options);

/// The palette is `painting_colors`.
[[nodiscard]] MaterialId nearest_material(Color pixel, std::span<const Color> palette);

/// Sets the cell under each pixel to `convert(pixel, cell)`.
template <class Convert>
void paste_pixels(Sand& sand, const Image& image, IVec2 corner, const Convert& convert) {
    const int width = image.size().x;
    std::vector<SandCell> row(width);
    for (int y = 0; y < image.size().y; ++y) {
        for (int x = 0; x < width; ++x) row[x] = convert(image[{x, y}], corner + IVec2{x, y});
        sand.set({corner + IVec2{0, y}, {width, 1}}, row);
    }
}

}  // namespace loam::detail
