#include "art/canvas.hpp"

#include "art/palette.hpp"

#include <algorithm>

namespace sokoban::art {

using namespace loam;
using namespace palette;

namespace {

Color color_of(char letter) {
    struct Key {
        std::string_view letters;
        std::span<const Color> ramp;
    };
    static constexpr std::array singles{ink, cream};
    static constexpr std::array<Key, 10> keys{{{"ow", singles},
                                               {"Nnm", soil},
                                               {"1234", wood},
                                               {"56789", leaf},
                                               {"XxzZ", stone},
                                               {"UuvV", sand},
                                               {"Bbi", denim},
                                               {"jHh", straw},
                                               {"Rrp", rose},
                                               {"Ss", skin}}};
    for (const auto& [letters, ramp] : keys)
        if (const std::size_t shade = letters.find(letter); shade != std::string_view::npos)
            return ramp[shade];
    panic("'{}' is no colour; add it to the key in canvas.cpp", letter);
}

}  // namespace

void plot(Image& image, IVec2 point, Color color) {
    image.fill({point, {1, 1}}, color);
}

void stamp(Image& image, IVec2 position, std::string_view picture) {
    IVec2 point = position;
    for (const char letter : picture) {
        if (letter == ' ' || letter == '\n') {
            if (point.x > position.x) point = {position.x, point.y + 1};
            continue;
        }
        if (letter != '.') plot(image, point, color_of(letter));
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

void put(Pictures& sprites, const sheet::Strip& strip, int frame, const Image& picture) {
    require(frame < strip.frames && picture.size() == strip.frame_size,
            "frame {} does not fit its strip; change it in sheet.hpp", frame);
    Image& image = sprites.try_emplace(strip.picture, strip.size()).first->second;
    const IVec2 first = strip[frame].region.position;
    const IVec2 last = picture.size() - 1;
    for (int y = -1; y <= picture.size().y; ++y)
        for (int x = -1; x <= picture.size().x; ++x)
            image[first + IVec2{x, y}] = picture[glm::clamp({x, y}, {}, last)];
}

}  // namespace sokoban::art
