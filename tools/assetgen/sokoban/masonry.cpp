// Walls and paving. The light comes from the top left.

#include "sokoban/canvas.hpp"
#include "sokoban/parts.hpp"

#include <loam/core/random.hpp>

#include <algorithm>

namespace assetgen::sokoban {

using namespace loam;
using namespace palette;
using sheet::tile;

namespace {

/// A wall with nothing in front of it shows its face from this row down.
constexpr int face_row = 12;

// The top surface around one wall, which reaches into its neighbours' so that edges join up.
struct WallTop {
    int mask;

    [[nodiscard]] bool is_wall(IVec2 cell) const {
        const auto bit = std::ranges::find(sheet::around, cell) - sheet::around.begin();
        return cell == IVec2{} || (mask >> bit & 1) != 0;
    }
    [[nodiscard]] bool covers(IVec2 point) const {
        const IVec2 cell = (point + tile) / tile - 1;
        return is_wall(cell) && ((point.y + tile) % tile < face_row || is_wall(cell + IVec2{0, 1}));
    }
};

// Slabs whose joints meet at the same places on the tile's edges in every variant.
Image coping(int variant) {
    constexpr std::array<std::string_view, sheet::wall_variants> patterns{R"(
        zzzzzzzXZZZZzzzz
        zzzzzzzXZzzzzzzz
        zzzzzzzXzzzzzzzz
        zzzxzzzXzzzzzzzz
        zzzzzzxXzzzzxzzz
        xxxxxxxXxxxxxxxx
        XXXXXXXXXXXXXXXX
        zzxXZZZZzzzxXZZz
        zzxXZzzzzzzxXZzz
        zzxXzzzzzzzxXzzz
        xxxXzzzzxzzxXxxx
        XXXXzzzzzzzxXXXX
        ZzzXxxxxxxxxXZZZ
        zzzzXXXXXXXXZzzz
        zzzzzzxXZZzzzzzz
        zzzzzzxXZzzzzzzz)",
                                                                          R"(
        zzzzzzzXZZZzzzzz
        zzzzzzzXZzzzzzzz
        zzzzzzxXzzzzzzzz
        zzzzzxXXxzzzzzzz
        zzzzxXZZXxxzzzzz
        xxxxXZzzzXXxxxxx
        XXXXZzzzzzzXXXXX
        zzxXzzzzzzzxXZZz
        zzzxXzzxzzzxXZzz
        zzzxXzzzzzzxXzzz
        xxxxXxzzzzxXxxxx
        XXXXXXxxxxXXXXXX
        ZZzzzzXXXXZZZzzz
        zzzzzzxXZZzzzzzz
        zzzzzzxXZzzzzzzz
        zzzzzzxXzzzzzzzz)",
                                                                          R"(
        zzzzzzzXZZzzzzzz
        zzzzzzzXZzzzzzzz
        zzzzzzzXzzzzzzzz
        zzzzzzx7zzzzzzzz
        zzzzz88878zzzzzz
        xxxx88987788xxxx
        XXX778777667XXXX
        zzzz6766ZZ6Zzzzz
        zzzzzzx7Zzzzzzzz
        zzzzzzxXzzzzxzzz
        xxxxxxxXxxxxxxxx
        XXXXXXXXXXXXXXXX
        ZZzzzzxXZZZzzzzz
        zzzzzzxXZzzzzzzz
        zzxzzzxXzzzzzzzz
        zzzzzzxXzzzzzzzz)"};
    Image image({tile, tile});
    stamp(image, {}, patterns.at(variant));
    // Soft joints, so that a wall reads as one mass with a firm edge.
    recolor(image, stone[1], lerp(stone[1], stone[2], 0.55F));
    recolor(image, stone[0], lerp(stone[0], stone[1], 0.7F));
    recolor(image, stone[3], lerp(stone[2], stone[3], 0.5F));
    return image;
}

Color top_color(const WallTop& top, IVec2 point, Color slab) {
    const auto open = [&](int x, int y) { return !top.covers(point + IVec2{x, y}); };
    if ((open(-1, 0) || open(1, 0)) && open(0, -1)) return colors::transparent;
    if (open(-1, 0) || open(1, 0) || open(0, -1) || open(-1, -1) || open(1, -1)) return ink;
    if (open(0, 1)) return stone[0];
    if (open(0, -2) || open(-2, 0) || open(0, 2)) return stone[3];
    return open(2, 0) ? stone[1] : slab;
}

void paint_face(Image& image, const WallTop& top, int variant) {
    Random random(variant, "bricks");
    image.fill({{0, face_row}, {tile, 8}}, brick[0]);
    for (int course = 0; course < 2; ++course)
        for (int x = -4 * course; x < tile; x += 8) {
            const IVec2 corner{x, face_row + 1 + 3 * course};
            const bool spans_tiles = x < 0 || x + 8 > tile;
            const int shade = !spans_tiles && random.chance(0.4F) ? 1 : 2;
            image.fill({corner, {7, 2}}, brick.at(shade));
            image.fill({corner, {4, 1}}, brick.at(shade + 1));
        }
    image.fill({{0, 19}, {tile, 1}}, ink);
    if (!top.is_wall({-1, 0})) image.fill({{0, face_row}, {1, 8}}, ink);
    if (!top.is_wall({1, 0})) image.fill({{tile - 1, face_row}, {1, 8}}, ink);
}

Image wall(int mask, int variant) {
    const WallTop top{mask};
    const Image slabs = coping(variant);
    Image image(sheet::walls.frame_size);
    // The rows below the tile lie under the next wall, and leave no crack at any zoom.
    for (int y = 0; y < image.size().y; ++y)
        for (int x = 0; x < tile; ++x)
            if (top.covers({x, y})) image[{x, y}] = top_color(top, {x, y}, slabs[{x, y % tile}]);
    if (!top.is_wall({0, 1})) paint_face(image, top, variant);
    return image;
}

// One flagstone a cell, so that steps can be counted. Even frames are light and odd ones dark.
Image flagstone(int frame) {
    constexpr std::array<std::string_view, 6> wear{"",
                                                   "",
                                                   ".U.. ..U. ..UU",
                                                   "VV... .....  ...UV",
                                                   "...U ..U. UU.. .U..",
                                                   ".9.. .8.9 878. .U.."};

    Random random(frame, "flagstones");
    const int shade = frame % 2 == 0 ? 2 : 1;
    Image image({tile, tile}, sand[0]);
    image.fill({{0, 0}, {15, 15}}, sand.at(shade));
    image.fill({{1, 0}, {13, 1}}, sand.at(shade + 1));
    image.fill({{0, 1}, {1, 13}}, sand.at(shade + 1));
    for (const IVec2 corner : {IVec2{0, 0}, {14, 0}, {0, 14}, {14, 14}}) image[corner] = sand[0];
    for (int speck = 0; speck < 4; ++speck)
        image.fill({{random.integer(2, 11), random.integer(2, 12)}, {random.integer(1, 2), 1}},
                   sand.at(shade + (speck % 2 == 0 ? 1 : -1)));
    stamp(image, {random.integer(2, 10), random.integer(5, 10)}, wear.at(frame / 2));
    return image;
}

}  // namespace

void paint_masonry(Sprites& sprites) {
    for (int variant = 0; variant < sheet::wall_variants; ++variant)
        for (int mask = 0; mask < 256; ++mask)
            if (sheet::without_hidden_corners(mask) == mask)
                put(sprites, sheet::walls, sheet::wall_frame(mask, variant), wall(mask, variant));
    for (int frame = 0; frame < sheet::floor.frames; ++frame)
        put(sprites, sheet::floor, frame, flagstone(frame));
    put(sprites, sheet::wall_shadow, 0, Image({tile, tile}, shadow));
}

}  // namespace assetgen::sokoban
