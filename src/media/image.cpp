#include <loam/core/limits.hpp>
#include <loam/media/image.hpp>

#include <algorithm>

namespace loam {

static_assert(sizeof(Color) == 4, "decoders and the GPU take an image's pixels as RGBA bytes");

Image::Image(IVec2 size, Color fill) : size_(size) {
    require(std::min(size.x, size.y) >= 0 && std::max(size.x, size.y) <= limits::image_side,
            "an image cannot be {}x{}; its sides go from 0 to {}", size.x, size.y,
            limits::image_side);
    pixels_.assign(static_cast<std::size_t>(size.x) * size.y, fill);
}

void Image::fill(IRect area, Color color) {
    area = area.intersection(bounds());
    if (area.empty()) return;
    for (int y = area.position.y; y < area.end().y; ++y)
        std::fill_n(&pixels_[index_of({area.position.x, y})], area.size.x, color);
}

void Image::paste(const Image& source, IVec2 position) {
    require(&source != this, "an image cannot be pasted into itself; paste a copy");
    paste(source.pixels_, {position, source.size_});
}

void Image::paste(std::span<const Color> source, IRect area) {
    const IRect shared = bounds().intersection(area);
    if (shared.empty()) return;
    require(source.size() == static_cast<std::size_t>(area.size.x) * area.size.y,
            "{} pixels do not fill an area of {}x{}", source.size(), area.size.x, area.size.y);
    for (IVec2 start = shared.position; start.y < shared.end().y; ++start.y) {
        const IVec2 from = start - area.position;
        std::copy_n(&source[static_cast<std::size_t>(from.y) * area.size.x + from.x], shared.size.x,
                    &pixels_[index_of(start)]);
    }
}

Image Image::cropped(IRect area) const {
    area = area.intersection(bounds());
    Image part(area.size);
    part.paste(*this, -area.position);
    return part;
}

}  // namespace loam
