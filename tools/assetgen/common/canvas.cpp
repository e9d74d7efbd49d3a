#include "common/canvas.hpp"

#include <algorithm>

namespace assetgen {

using namespace loam;

namespace {

Color color_of(char letter, std::span<const Shades> key) {
    for (const auto& [letters, ramp] : key)
        if (const std::size_t shade = letters.find(letter); shade < ramp.size()) return ramp[shade];
    panic("'{}' is no colour; add it to the key", letter);
}

}  // namespace

void plot(Image& image, IVec2 point, Color color) {
    image.fill({point, {1, 1}}, color);
}

void stamp(Image& image, IVec2 position, std::string_view picture, std::span<const Shades> key) {
    IVec2 point = position;
    for (const char letter : picture) {
        if (letter == ' ' || letter == '\n') {
            if (point.x > position.x) point = {position.x, point.y + 1};
            continue;
        }
        if (letter != '.') plot(image, point, color_of(letter, key));
        ++point.x;
    }
}

void fill_oval(Image& image, IRect bounds, Color color) {
    for (int y = 0; y < bounds.size.y; ++y)
        for (int x = 0; x < bounds.size.x; ++x) {
            const Vec2 from_center = Vec2(2 * IVec2{x, y} + 1 - bounds.size) / Vec2(bounds.size);
            if (dot(from_center, from_center) <= 1)
                plot(image, bounds.position + IVec2{x, y}, color);
        }
}

void recolor(Image& image, Color from, Color to) {
    std::ranges::replace(image.pixels(), from, to);
}

void outline(Image& image, Color color) {
    const Image before = image;
    const auto is_opaque = [&](IVec2 point) {
        return before.bounds().contains(point) && before[point].a == 255;
    };
    for (int y = 0; y < image.size().y; ++y)
        for (int x = 0; x < image.size().x; ++x)
            if (!is_opaque({x, y}) && (is_opaque({x - 1, y}) || is_opaque({x + 1, y}) ||
                                       is_opaque({x, y - 1}) || is_opaque({x, y + 1})))
                image[{x, y}] = color;
}

void overlay(Image& image, const Image& source, IVec2 position) {
    for (int y = 0; y < source.size().y; ++y)
        for (int x = 0; x < source.size().x; ++x)
            if (const Color color = source[{x, y}]; color.a > 0)
                plot(image, position + IVec2{x, y}, color);
}

}  // namespace assetgen
