// The first two rows of the tile sheet: ground, ledges, water and the raft.

#include "platformer/palette.hpp"

#include <loam/core/trig.hpp>

#include <cmath>

namespace assetgen::platformer {
namespace {

struct Ground {
    int left = 0;  ///< The y of the surface at either side, which may be above the tile.
    int right = 0;
    int cliff = 0;  ///< -1 or 1 if that side is open.
    int stones = 0;
};

constexpr int buried = -40;
constexpr std::array<Ground, 20> grounds{{{0, 0},
                                          {0, 0, 0, 1},
                                          {0, 0, -1},
                                          {0, 0, 1},
                                          {buried, buried},
                                          {buried, buried, 0, 1},
                                          {buried, buried, 0, 2},
                                          {buried, buried, -1},
                                          {buried, buried, 1},
                                          {16, 0},
                                          {0, 16},
                                          {16, 8},
                                          {8, 0},
                                          {0, 8},
                                          {8, 16},
                                          {buried, buried, 0, 3},
                                          {0, -16},
                                          {-16, 0},
                                          {0, -8},
                                          {-8, 0}}};

Color ground_at(const Ground& ground, IVec2 point) {
    constexpr std::array fringe{5, 6, 6, 5, 4, 5, 7, 7, 6, 4, 4, 5, 6, 6, 5, 4};
    const int surface = ground.left + (ground.right - ground.left) * (2 * point.x + 1) / (2 * tile);
    const int depth = point.y - surface;
    const int inward = ground.cliff == 0 ? tile : ground.cliff < 0 ? point.x : tile - 1 - point.x;
    const int turf = fringe[point.x] + (inward < 3 ? 3 - inward : 0);
    if (depth < 0 || depth + inward < 2) return colors::transparent;
    if (depth == 0 || depth + inward == 2) return grass[3];
    if (depth < turf - 2) return grass[inward == 0 ? 1 : 2];
    if (depth <= turf) return grass[depth == turf ? 0 : 1];

    const int face = inward - (point.y / 4 % 2);
    if (face < 0) return colors::transparent;
    if (face == 0 || depth <= turf + 2) return earth[0];
    if (face <= 2) return earth[ground.cliff < 0 ? 3 : 1];
    const bool crumb = point.y % 5 == 2 && (point.x + point.y * point.y) % tile < 2;
    return earth[crumb ? 1 : 2];
}

Image ground_tile(const Ground& ground) {
    constexpr std::array<std::string_view, 4> stones{
        "", ". . . . . . . . . . ....fff ...ffffE ...EEEE ..........ff ..........EE",
        ". . . .....CWWC ....CWWCCC ....CCCCCC ....DCCCCD .....DDDD . . ..ff ..EE......CC "
        "..........DD",
        ". . . . ..EEE .EEEEEE...... ..ffff . . .........EEE .......EEEEEE ........ffff"};
    Image image({tile, tile});
    for (int y = 0; y < tile; ++y)
        for (int x = 0; x < tile; ++x) image[{x, y}] = ground_at(ground, {x, y});
    stamp(image, {}, stones[ground.stones], key);
    return image;
}

void paint_water(Image& sheet, int first) {
    constexpr int frames = 4;
    for (int frame = 0; frame < frames; ++frame) {
        const IVec2 corner = corner_of(first + frame);
        for (int x = 0; x < tile; ++x) {
            const float phase = tau * (static_cast<float>(x + 4 * frame) + 0.5F) / tile;
            const int crest = 4 + static_cast<int>(std::lround(1.2F * loam::sin(phase)));
            sheet.fill({corner + IVec2{x, crest}, {1, tile - crest}}, water[1]);
            sheet.fill({corner + IVec2{x, crest}, {1, 3}}, water[2]);
            plot(sheet, corner + IVec2{x, crest}, water[3]);
        }
        stamp(sheet, corner + IVec2{2 + frame % 2, 11}, "bbb . . .......bbbb", key);
    }
    const IVec2 deep = corner_of(first + frames);
    sheet.fill({deep, {tile, tile}}, water[0]);
    stamp(sheet, deep,
          "BBBBBBBBBBBBBBBB BBBBBBBBBBBBBBBB BBBBB....BBBBBBB . BBBBBBBBB...BBBB . . ...BBBBB",
          key);
}

/// Planks from end to end, three tiles long.
Image planks() {
    Image image({3 * tile, tile});
    image.fill({{1, 0}, {46, 6}}, wood[0]);
    image.fill({{0, 1}, {48, 4}}, wood[0]);
    image.fill({{1, 1}, {46, 4}}, wood[1]);
    image.fill({{1, 1}, {46, 2}}, wood[2]);
    image.fill({{1, 0}, {46, 1}}, wood[3]);
    for (int x = 8; x < 48; x += 8) image.fill({{x, 1}, {1, 4}}, wood[0]);
    return image;
}

}  // namespace

void paint_terrain(Image& sheet) {
    for (int id = 0; id < std::ssize(grounds); ++id)
        sheet.paste(ground_tile(grounds[id]), corner_of(id));

    sheet.paste(planks(), corner_of(20));
    for (int y = 0; y < tile; ++y)
        stamp(sheet, corner_of(23) + IVec2{6, y}, y % 8 == 5 ? "UVUU" : "UvVU", key);
    paint_water(sheet, 24);

    sheet.paste(planks(), corner_of(29));
    for (int x = 3; x < 42; x += 11)
        stamp(sheet, corner_of(29) + IVec2{x, 5},
              "..UUUUU.. .UuuuuuU. UuuvvvuuU UuvuuuvuU UuvuVuvuU UuvuuuvuU UuuvvvuuU .UuuuuuU. "
              "..UUUUU..",
              key);
}

}  // namespace assetgen::platformer
