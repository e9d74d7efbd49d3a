// What is larger than a tile: a bush, two trees and the cottage.

#include "platformer/palette.hpp"

#include <loam/core/random.hpp>

namespace assetgen::platformer {
namespace {

/// Puffs of leaves, each lit from the upper left and with a scalloped edge.
void paint_leaves(Image& image, std::initializer_list<IRect> puffs, const Ramp& ramp) {
    Random random(7);
    for (const IRect puff : puffs)
        for (int shade = 0; shade < 4; ++shade) {
            const Vec2 reach = Vec2(puff.size) * std::array{0.42F, 0.37F, 0.27F, 0.11F}[shade];
            const Vec2 center = Rect{puff.position, puff.size}.center() -
                                Vec2(puff.size) * Vec2{0.03F, 0.065F} * static_cast<float>(shade);
            if (shade < 3) fill_oval(image, {center - reach, reach * 2.0F}, ramp[shade]);
            for (int leaf = 0; leaf < (shade < 3 ? puff.size.x : 4); ++leaf) {
                const IVec2 at = center + random.direction() * reach;
                fill_oval(image, {at - IVec2{2, 1}, shade < 3 ? IVec2{5, 4} : IVec2{3, 2}},
                          ramp[shade]);
            }
        }
}

Image tree(const Ramp& leaves) {
    Image image({64, 64});
    for (int y = 30; y < 64; ++y) {
        const int flare = std::max(y - 59, 0);
        const int left = 28 - flare + (y < 50 ? 1 : 0);
        image.fill({{left, y}, {8 + 2 * flare, 1}}, wood[0]);
        if (y > 44) image.fill({{left + 1, y}, {4 + flare, 1}}, wood[1]);
        if (y > 47 && y % 6 < 4) plot(image, {left + 2, y}, wood[2]);
    }
    paint_leaves(
        image,
        {{{15, 2}, {34, 26}}, {{32, 14}, {29, 25}}, {{3, 15}, {29, 25}}, {{18, 21}, {29, 22}}},
        leaves);
    return image;
}

Image cottage() {
    Image image({64, 64});
    image.fill({{44, 10}, {7, 16}}, cream[0]);
    image.fill({{43, 9}, {9, 3}}, cream[1]);
    image.fill({{8, 36}, {48, 28}}, cream[2]);
    image.fill({{8, 36}, {48, 5}}, cream[1]);
    image.fill({{8, 60}, {48, 4}}, cream[0]);
    for (const int x : {8, 31, 54}) image.fill({{x, 36}, {2, 24}}, wood[1]);
    for (int y = 16; y < 38; ++y) {
        const int left = 14 - (y - 16) * 12 / 21;
        for (int x = left; x < 64 - left; ++x) {
            const int across = (x + y / 4 % 2 * 3) % 6;
            const bool edge = y == 37 || (y % 4 == 3 && across > 0) || (y % 4 == 2 && across == 0);
            plot(image, {x, y}, fur[y == 16 ? 3 : edge ? 0 : y % 4 == 0 && x < 40 ? 2 : 1]);
        }
    }
    for (const int inset : {0, 1}) {
        fill_oval(image, {{13 + inset, 44 + inset}, IVec2(14 - 2 * inset)},
                  inset == 0 ? wood[0] : water[0]);
        image.fill({{13 + inset, 51}, {14 - 2 * inset, 13}}, inset == 0 ? wood[0] : water[0]);
    }
    for (const int x : {15, 19, 23}) image.fill({{x, 48}, {2, 16}}, water[1]);
    stamp(image, {23, 55}, "yy YY", key);
    stamp(image, {37, 43},
          ".UUUUUUUUUUU .UzzzzUzzyyU .UzzyyUyyyyU .UyyyyUyyyyU .UUUUUUUUUUU .UyyyyUyyyYU "
          ".UyYYYUYYYYU .UnYxYUnYxYU .nNgGngNgGnG UvvvvvvvvvvvU .UVVVVVVVVVU",
          key);
    outline(image, earth[0]);
    return image;
}

}  // namespace

void paint_props(Image& sheet) {
    Image bush({2 * tile, tile});
    paint_leaves(bush, {{{8, 2}, {17, 16}}, {{2, 7}, {14, 13}}, {{16, 7}, {13, 13}}}, grass);
    sheet.paste(bush, corner_of(44));
    sheet.paste(tree(grass), corner_of(64));
    sheet.paste(tree(blossom), corner_of(68));
    sheet.paste(cottage(), corner_of(72));
}

}  // namespace assetgen::platformer
