#include "thumbnail.hpp"

#include <algorithm>
#include <cstdint>

namespace loam::detail {
namespace {

constexpr Vec2 thumbnail_box{320, 180};

Color mean_color(const Image& picture, IRect area) {
    std::uint32_t red = 0;
    std::uint32_t green = 0;
    std::uint32_t blue = 0;
    for (int y = area.position.y; y < area.end().y; ++y)
        for (int x = area.position.x; x < area.end().x; ++x) {
            const Color pixel = picture[{x, y}];
            red += pixel.r;
            green += pixel.g;
            blue += pixel.b;
        }
    const auto count = static_cast<std::uint32_t>(area.size.x * area.size.y);
    return rgb(red / count << 16 | green / count << 8 | blue / count);
}

}  // namespace

Image thumbnail_of(const Image& picture) {
    if (picture.bounds().empty()) return {};
    const IVec2 whole = picture.size();
    const Vec2 fit = thumbnail_box / Vec2(whole);
    const IVec2 size = glm::max(IVec2(Vec2(whole) * std::min({fit.x, fit.y, 1.0F}) + 0.5F), 1);
    Image thumbnail(size);
    for (IVec2 cell{}; cell.y < size.y; ++cell.y)
        for (cell.x = 0; cell.x < size.x; ++cell.x)
            thumbnail[cell] = mean_color(
                picture, IRect::from_corners(cell * whole / size, (cell + 1) * whole / size));
    return thumbnail;
}

}  // namespace loam::detail
