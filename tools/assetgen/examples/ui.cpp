// The pictures of examples/ui.

#include "generators.hpp"

#include <algorithm>
#include <array>

namespace assetgen::ui {

using namespace loam;

namespace {

constexpr Color ink = rgb(0x35232b);

/// A frame for a nine-slice: rings of colour from the outside in, lit from above.
Image frame(int side, std::initializer_list<std::pair<Color, Color>> rings, Color middle) {
    Image image({side, side});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const IVec2 in = glm::min(IVec2{x, y}, side - 1 - IVec2{x, y});
            const int ring = std::min({in.x, in.y, in.x + in.y - 1});  // The last cuts the corners.
            if (ring < 0) continue;
            image[{x, y}] = middle;
            if (ring >= std::ssize(rings)) continue;
            const auto [lit, shaded] = rings.begin()[ring];
            image[{x, y}] = x + y < side - 1 ? lit : shaded;
        }
    }
    return image;
}

Image planet() {
    constexpr int side = 24;
    constexpr std::array ramp{rgb(0x5d275d), rgb(0xb13e53), rgb(0xef7d57), rgb(0xffcd75)};
    Image image({side, side});
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            const Vec2 at = Vec2{x, y} - 11.5F;
            const Vec2 tilted{at.x * 0.94F - at.y * 0.34F, at.x * 0.34F + at.y * 0.94F};
            const float orbit = length(tilted * Vec2{1, 3.2F});
            const bool on_globe = length(at) < 7.6F;
            const float light = 4.4F - distance(at, Vec2{-3, -4}) / 3.2F;
            if (on_globe) image[{x, y}] = ramp.at(std::clamp(static_cast<int>(light), 0, 3));
            if (orbit > 9.2F && orbit < 12.4F && (!on_globe || tilted.y > 0))
                image[{x, y}] = orbit < 11 ? rgb(0xf4f0e6) : rgb(0xa3a8c7);
        }
    }
    return image;
}

}  // namespace

std::vector<Folder> generate() {
    const Image sheet = frame(16,
                              {{ink, ink},
                               {rgb(0xe09a48), rgb(0x8c4a2b)},
                               {rgb(0xbb6d35), rgb(0xbb6d35)},
                               {rgb(0x8c4a2b), rgb(0xe09a48)},
                               {rgb(0xd3b283), rgb(0xe8d0a2)}},
                              rgb(0xf1dfb6));
    const Image plank = frame(8, {{ink, ink}, {rgb(0xffe48c), rgb(0xc08a3e)}}, rgb(0xf7c873));
    return {{.path = "examples/ui/assets",
             .pictures = {{"planet", planet()}, {"sheet", sheet}, {"plank", plank}}}};
}

}  // namespace assetgen::ui
