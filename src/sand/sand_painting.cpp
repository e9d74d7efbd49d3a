#include "level_pixels.hpp"

#include <loam/core/file.hpp>
#include <loam/media/image_file.hpp>

#include <algorithm>

namespace loam {
namespace {

/// Squared, with each channel weighted roughly as the eye does.
int difference(Color first, Color second) {
    const int red = first.r - second.r;
    const int green = first.g - second.g;
    const int blue = first.b - second.b;
    return 3 * red * red + 4 * green * green + 2 * blue * blue;
}

}  // namespace

MaterialId detail::nearest_material(Color pixel, std::span<const Color> palette) {
    if (pixel.a < 128) return materials::air;
    const auto nearest = std::ranges::min_element(
        palette, {}, [&](Color candidate) { return difference(pixel, candidate); });
    return static_cast<MaterialId>(nearest - palette.begin());
}

std::vector<Color> painting_colors(const Materials& materials) {
    std::vector<Color> palette;
    for (const MaterialInfo& info : materials.all()) {
        Color color{info.color.r, info.color.g, info.color.b};
        // There are more blues than materials, so one of them is free.
        for (int change = 1; std::ranges::count(palette, color) > 0; ++change)
            color.b = static_cast<std::uint8_t>(info.color.b ^ change);
        palette.push_back(color);
    }
    return palette;
}

std::string gimp_palette(const Materials& materials) {
    const std::vector<Color> palette = painting_colors(materials);
    std::string text = "GIMP Palette\nName: Loam sand\nColumns: 8\n#\n";
    for (std::size_t id = 0; id < palette.size(); ++id)
        text += format_text("{:3} {:3} {:3}\t{}\n", palette[id].r, palette[id].g, palette[id].b,
                            materials.all()[id].name);
    return text;
}

Result<Sand> sand_from_painting(const Image& painting, std::string_view source,
                                const SandLevelOptions& options) {
    Result<Sand> sand = detail::empty_level(painting.size(), source, options);
    if (!sand) return sand;
    const std::vector<Color> palette = painting_colors(options.materials);
    // Paintings are mostly runs of one colour.
    Color last_pixel = colors::transparent;
    MaterialId material = materials::air;
    detail::paste_pixels(*sand, painting, {}, [&](Color pixel, IVec2 cell) {
        if (pixel != last_pixel) material = detail::nearest_material(pixel, palette);
        last_pixel = pixel;
        return sand->fresh(material, cell);
    });
    return sand;
}

Result<Sand> load_sand_painting(std::string_view path, const SandLevelOptions& options) {
    const Result<Bytes> bytes = read_bytes(path);
    if (!bytes) return fail(bytes.error());
    return measure_image(*bytes, path)
        .and_then([&](IVec2 size) { return detail::check_level_room(size, size, path); })
        .and_then([&] { return decode_image(*bytes, path); })
        .and_then(
            [&](const Image& painting) { return sand_from_painting(painting, path, options); });
}

}  // namespace loam
