#include "icon.hpp"

#include "output.hpp"

#include <loam/core/detail/endian.hpp>
#include <loam/core/file.hpp>
#include <loam/media/image_file.hpp>
#include <loam/media/png.hpp>

#include <algorithm>
#include <array>
#include <cstdint>

namespace loam::tool {
namespace {

constexpr std::array icon_sides{16, 24, 32, 48, 64, 128, 256};

/// The mean of what the picture has in `area`, whose units are a pixel divided by `scale`.
Color mean_color(const Image& picture, IRect area, int scale) {
    const IVec2 end = area.position + area.size;
    std::array<std::int64_t, 3> channels{};
    std::int64_t alpha = 0;
    for (int y = std::max(area.position.y, 0) / scale; y * scale < end.y; ++y)
        for (int x = std::max(area.position.x, 0) / scale; x * scale < end.x; ++x) {
            if (!picture.bounds().contains(IVec2{x, y})) continue;
            const IVec2 corner = IVec2{x, y} * scale;
            const IVec2 shared = glm::min(corner + scale, end) - glm::max(corner, area.position);
            // By its alpha too, so that the colour of what cannot be seen stays out.
            const Color color = picture[{x, y}];
            const std::int64_t weight = std::int64_t{shared.x} * shared.y * color.a;
            channels[0] += weight * color.r;
            channels[1] += weight * color.g;
            channels[2] += weight * color.b;
            alpha += weight;
        }
    if (alpha == 0) return colors::transparent;
    const auto divided = [](std::int64_t sum, std::int64_t count) {
        return static_cast<std::uint8_t>((sum + count / 2) / count);
    };
    return {divided(channels[0], alpha), divided(channels[1], alpha), divided(channels[2], alpha),
            divided(alpha, std::int64_t{area.size.x} * area.size.y)};
}

/// The picture in the middle of a square. Averaging over areas also keeps enlarged pixel art sharp.
Image fit_into_square(const Image& picture, int side) {
    const int longer = std::max(picture.size().x, picture.size().y);
    const IVec2 margin = (longer - picture.size()) * side / 2;
    Image square({side, side});
    for (int y = 0; y < side; ++y)
        for (int x = 0; x < side; ++x)
            square[{x, y}] =
                mean_color(picture, {IVec2{x, y} * longer - margin, {longer, longer}}, side);
    return square;
}

Result<Bytes> encode_icon(const Image& picture) {
    using detail::append_little;
    Bytes directory;
    Bytes pictures;
    append_little<2>(directory, 0);
    append_little<2>(directory, 1);  // Icons, and not cursors.
    append_little<2>(directory, icon_sides.size());
    for (const int side : icon_sides) {
        const Result<Bytes> png = encode_png(fit_into_square(picture, side));
        if (!png) return png;
        append_little<1>(directory, side % 256);  // Width and height, where 0 means 256.
        append_little<1>(directory, side % 256);
        append_little<2>(directory, 0);   // No palette.
        append_little<2>(directory, 1);   // Planes.
        append_little<2>(directory, 32);  // Bits a pixel.
        append_little<4>(directory, png->size());
        append_little<4>(directory, 6 + 16 * icon_sides.size() + pictures.size());
        pictures.insert(pictures.end(), png->begin(), png->end());
    }
    directory.insert(directory.end(), pictures.begin(), pictures.end());
    return directory;
}

}  // namespace

Result<> perform(const WriteIcon& request) {
    const Result<Image> picture =
        request.picture.empty() ? draw_default_icon() : read_image(request.picture);
    return picture.and_then(encode_icon).and_then([&](const Bytes& icon) {
        return create_folder_for(request.icon).and_then([&] {
            return write_bytes(request.icon, icon);
        });
    });
}

}  // namespace loam::tool
