// The frames that assets/garden.skin stretches, and the game's name.

#include "sokoban/canvas.hpp"
#include "sokoban/parts.hpp"

#include <algorithm>

namespace assetgen::sokoban {

using namespace loam;
using namespace palette;

namespace {

constexpr std::string_view panel = R"(
    ..oooooooo..
    .o44444443o.
    o4311111132o
    o41NNNNNN12o
    o41NNNNNN12o
    o41NNNNNN12o
    o41NNNNNN12o
    o41NNNNNN12o
    o3311111132o
    o2222222221o
    .o11111111o.
    ..oooooooo..)";

constexpr std::string_view plank = R"(
    .ooooooo.
    o4444444o
    o4333332o
    o3333332o
    o3333332o
    o3333332o
    o2222222o
    o1111111o
    .ooooooo.)";

constexpr std::string_view key_cap = ".ooooo. owwwwwo owwwwwo owwwwwo oUwwwUo oUUUUUo .ooooo.";
constexpr std::string_view card = ".oooo. ommmmo onnnno onnnno onnnno .oooo.";
constexpr std::string_view chosen_card = ".HHHH. HjmmjH HmmmmH HmmmmH HjmmjH .HHHH.";

/// A nine-slice is a whole picture, so it has no gutter.
Image frame(int side, std::string_view picture) {
    Image image({side, side});
    stamp(image, {}, picture);
    return image;
}

Image painted_blue(Image image) {
    for (std::size_t shade = 0; shade < wood.size(); ++shade)
        recolor(image, wood.at(shade),
                std::array{denim[0], denim[0], denim[1], denim[2]}.at(shade));
    return image;
}

// A letter's shape, at half its size.
constexpr IVec2 shape_size{10, 11};
constexpr std::string_view letter_s = R"(
    ..wwwwww.. .wwwwwwww. wwww..wwww www....... wwwwwww... .wwwwwwww. ...wwwwwww .......www
    wwww..wwww .wwwwwwww. ..wwwwww..)";
constexpr std::string_view letter_o = R"(
    ..wwwwww.. .wwwwwwww. wwww..wwww www....www www....www www....www www....www www....www
    wwww..wwww .wwwwwwww. ..wwwwww..)";
constexpr std::string_view letter_k = R"(
    www....www www...wwww www..wwww. www.wwww.. wwwwwww... wwwwww.... wwwwwww... www.wwww..
    www..wwww. www...wwww www....www)";
constexpr std::string_view letter_b = R"(
    wwwwwww... wwwwwwww.. www...www. www...www. wwwwwwww.. wwwwwwwww. www...wwww www....www
    www...wwww wwwwwwwww. wwwwwwww..)";
constexpr std::string_view letter_a = R"(
    ...wwww... ..wwwwww.. .wwwwwwww. wwww..wwww www....www www....www wwwwwwwwww wwwwwwwwww
    www....www www....www www....www)";
constexpr std::string_view letter_n = R"(
    www....www wwww...www wwww...www wwwww..www wwwwww.www wwwwwwwwww www.wwwwww www..wwwww
    www...wwww www...wwww www....www)";

/// Cut from a thick golden board.
Image carved(std::string_view picture) {
    constexpr IVec2 corner{2, 7};
    constexpr int thickness = 4;
    Image shape(shape_size);
    stamp(shape, {}, picture);
    const auto has = [&](IVec2 cell) { return shape.bounds().contains(cell) && shape[cell].a > 0; };
    // Doubled, with each stair of a slope filled in and each outer corner cut.
    const auto is_solid = [&](IVec2 point) {
        const IVec2 cell = (point + 2) / 2 - 1;
        const IVec2 side = (point + 2) % 2 * 2 - 1;
        const bool beside = has(cell + IVec2{side.x, 0});
        return beside == has(cell + IVec2{0, side.y}) ? beside : has(cell);
    };

    Image image(sheet::name.frame_size);
    for (int y = 0; y < 2 * shape_size.y; ++y)
        for (int x = 0; x < 2 * shape_size.x; ++x) {
            if (!is_solid({x, y})) continue;
            const int band = (y + x % 2) / 8;
            image.fill({corner + IVec2{x, y + 1}, {1, thickness}}, wood[0]);
            plot(image, corner + IVec2{x, y + 1}, wood[1]);
            plot(image, corner + IVec2{x, y},
                 is_solid({x, y - 1}) ? std::array{straw[2], straw[1], wood[2]}.at(band) : cream);
        }
    outline(image, ink);
    return image;
}

void paint_name(Sprites& sprites) {
    constexpr std::string_view leaves = "..55.....55.. .5995.5.5995. 5988859588875 .58777877775. "
                                        "..556555655.. ....5...5....";
    constexpr std::string_view sprout = ".55..55. 59955985 5898875. .5585... ..575... ..575...";
    const std::array shapes{letter_s, letter_o, letter_k, letter_o, letter_b, letter_a, letter_n};
    const std::array<std::string_view, 7> blooms{red_flower, white_flower, "", pink_flower,
                                                 "",         red_flower,   ""};
    for (int index = 0; index < sheet::name.frames; ++index) {
        Image image = carved(shapes.at(index));
        if (blooms.at(index).empty()) {
            stamp(image, {index == 6 ? 15 : 2, 1}, sprout);
        } else {
            stamp(image, {5, 4}, leaves);
            stamp(image, {9, 1}, blooms.at(index));
        }
        put(sprites, sheet::name, index, image);
    }
}

}  // namespace

void paint_signs(Sprites& sprites) {
    sprites[assets::sprites::panel] = frame(12, panel);
    sprites[assets::sprites::plank] = frame(9, plank);
    sprites[assets::sprites::blue_plank] = painted_blue(frame(9, plank));
    sprites[assets::sprites::key_cap] = frame(7, key_cap);
    sprites[assets::sprites::card] = frame(6, card);
    sprites[assets::sprites::chosen_card] = frame(6, chosen_card);
    paint_name(sprites);
}

}  // namespace assetgen::sokoban
