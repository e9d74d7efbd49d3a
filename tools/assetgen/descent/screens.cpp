// The game's own pictures, which are the same whatever project it plays.

#include "descent/parts.hpp"

#include <loam/core/noise.hpp>
#include <loam/core/random.hpp>

#include <algorithm>

namespace assetgen::descent {
namespace {

/// From 0 to 1, in lumps of about one unit with smaller ones on them.
float crags(Vec2 point, int seed) {
    const auto at = [seed](IVec2 corner) { return speckle(corner, seed); };
    return 0.62F * value_noise(point, at) + 0.26F * value_noise(point * 2.7F, at) +
           0.12F * value_noise(point * 7.1F, at);
}

bool is_filled(const Image& image, IVec2 pixel) {
    return image.bounds().contains(pixel) && image[pixel].a > 0;
}

/// Four times as large, with its corners cut at a slant.
Image chamfered(const Image& letter) {
    constexpr int scale = 4;
    return painted(letter.size() * scale, [&](IVec2 pixel) {
        const IVec2 cell = pixel / scale;
        const IVec2 from_middle = pixel % scale * 2 - (scale - 1);
        const IVec2 side = glm::sign(from_middle);
        const bool is_corner = !is_filled(letter, cell + IVec2{side.x, 0}) &&
                               !is_filled(letter, cell + IVec2{0, side.y});
        const bool is_cut = is_corner && std::abs(from_middle.x) + std::abs(from_middle.y) > scale;
        return is_cut ? colors::transparent : letter[cell];
    });
}

/// Steel letters that step downward, and glow as they sink into the heat.
Image logo() {
    constexpr std::string_view e = "###### ###### ##.... #####. ##.... ##.... ###### ######";
    constexpr std::array<std::string_view, 7> letters{
        "#####. ###### ##..## ##..## ##..## ##..## ###### #####.",
        e,
        "###### ###### ##.... ###### ....## ....## ###### ######",
        "###### ###### ##..## ##.... ##.... ##..## ###### ######",
        e,
        "##..## ###.## ###.## ###### ##.### ##.### ##..## ##..##",
        "###### ###### ..##.. ..##.. ..##.. ..##.. ..##.. ..##.."};
    Image shape({198, 46});
    IVec2 corner{3, 0};
    for (const std::string_view letter : letters) {
        overlay(shape, chamfered(drawn(letter, {})), corner);
        corner += IVec2{28, 2};
    }

    constexpr std::array heat{steel[3], steel[3], steel[2], steel[1], red[1],
                              fire[0],  fire[1],  fire[2],  fire[3]};
    return inked(painted(shape.size(), [&](IVec2 pixel) {
        if (!is_filled(shape, pixel)) {
            const bool is_side =
                is_filled(shape, pixel - 1) || is_filled(shape, pixel - IVec2{1, 2});
            return is_side ? red[0] : colors::transparent;
        }
        const int letter = pixel.x / 28;
        const float depth = static_cast<float>(pixel.y - letter) / 38;
        const Color color =
            dithered(heat, depth + 0.2F * crags(Vec2(pixel) / 7.0F, 1) - 0.1F, pixel);
        if (!is_filled(shape, pixel - IVec2{0, 1}) || !is_filled(shape, pixel - IVec2{1, 0}))
            return lerp(color, glint, 0.55F);
        return is_filled(shape, pixel + 1) ? color : lerp(color, red[0], 0.35F);
    }));
}

constexpr IVec2 backdrop_size{480, 270};
constexpr std::array haze{ink,           rgb(0x1c1429), rgb(0x281733), rgb(0x3a1937), red[0],
                          rgb(0x741f33), fire[0],       rgb(0xd04a1f), fire[1],       fire[2]};

/// How much of the glow from the bottom of the shaft reaches a pixel.
float glow_at(IVec2 pixel) {
    const float nearness = 1 - length((Vec2(pixel) - Vec2{240, 300}) / Vec2{420, 390});
    return nearness > 0 ? 1.12F * nearness * nearness + 0.06F : 0.06F;
}

/// One ring of the shaft's rock. Nearer ones are wider open and darker.
void paint_rock(Image& backdrop, int nearness) {
    const auto near = static_cast<float>(nearness);
    const Image rock = painted(backdrop_size, [&](IVec2 pixel) {
        const Vec2 point(pixel);
        const float ledges = crags(point / Vec2{150, 20 + 6 * near}, nearness) - 0.5F;
        const float opening = 78 + 46 * near - point.y * 0.13F + ledges * (50 + 12 * near);
        const float spikes = crags({point.x / (5 + 2 * near), 0}, nearness + 10);
        const float roof = spikes * spikes * (120 - 22 * near) - 6;
        const bool is_rock = std::abs(point.x - 240) > opening || point.y < roof;
        return is_rock ? ink : colors::transparent;
    });
    backdrop = painted(backdrop_size, [&](IVec2 pixel) {
        if (!is_filled(rock, pixel)) return backdrop[pixel];
        const IVec2 lit_side = pixel + IVec2{pixel.x < 240 ? 2 : -2, 1};
        const bool is_rim = rock.bounds().contains(lit_side) && !is_filled(rock, lit_side);
        const float strata = 0.6F + 0.8F * crags(Vec2(pixel) / Vec2{40, 7}, nearness + 20);
        const float light = is_rim ? 1.25F - 0.1F * near : (0.62F - 0.14F * near) * strata;
        return dithered(haze, glow_at(pixel) * light, pixel);
    });
}

/// Three figures on a gantry that has broken off, lit by the fire under them.
void paint_squad(Image& backdrop) {
    constexpr IVec2 end{164, 178};
    const Image span = drawn("dddddddddddd bbbbbbbbbbbb ab........ba .ab......ba. ..ab....ba.. "
                             "...ab..ba... ....abba.... bbbbbbbbbbbb cccccccccccc",
                             {{haze[4], haze[5], haze[7], haze[6]}});
    for (int x = end.x - 12; x > -12; x -= 12) {
        Image fading = span;
        for (Color& pixel : fading.pixels())
            if (pixel.a > 0) pixel = lerp(haze[1], pixel, static_cast<float>(x + 24) / end.x);
        overlay(backdrop, fading, {x, end.y});
    }

    const Pictures actors = mine_actors();
    for (int place = 0; place < 3; ++place) {
        const Image hero = actors[place].image.cropped({{}, {32, 32}});
        const Image lit = painted(hero.size(), [&](IVec2 pixel) {
            if (!is_filled(hero, pixel) || hero[pixel] == ink) return hero[pixel];
            return is_filled(hero, pixel + IVec2{2, 0}) ? lerp(hero[pixel], haze[3], 0.22F)
                                                        : lerp(hero[pixel], fire[1], 0.6F);
        });
        overlay(backdrop, lit, end - IVec2{26 + 22 * place, 28});
    }
}

/// What watches them from the other side.
void paint_eyes(Image& backdrop) {
    const Image large = drawn("qp......pq prq....qrp .pp....pp.", {});
    const Image small = drawn("qp..pq", {.glow = acid});
    for (const IVec2 place : {IVec2{372, 168}, {418, 112}, {404, 222}})
        overlay(backdrop, large, place);
    for (const IVec2 place :
         {IVec2{352, 196}, {394, 144}, {440, 184}, {366, 122}, {52, 92}, {70, 232}})
        overlay(backdrop, small, place);
}

Image backdrop() {
    Image picture = painted(backdrop_size, [](IVec2 pixel) {
        const float smoke = 0.85F + 0.3F * crags(Vec2(pixel) / Vec2{60, 24}, 30);
        return dithered(haze, glow_at(pixel) * smoke, pixel);
    });
    for (int nearness = 0; nearness < 4; ++nearness) paint_rock(picture, nearness);
    paint_squad(picture);
    paint_eyes(picture);

    Random random(1, "embers");
    for (int ember = 0; ember < 110; ++ember) {
        const IVec2 pixel(random.point_in({{90, 60}, {300, 210}}));
        if (random.chance(glow_at(pixel) * 1.6F))
            picture.fill({pixel, {1, random.integer(1, 2)}}, fire.at(1 + ember % 3));
    }
    return picture;
}

/// A pool, and drops that get smaller the farther they flew.
Image splat(int seed) {
    Random random(seed, "splat");
    Image shape({16, 16});
    const auto drip = [&](float reach, int size) {
        const IVec2 middle(Vec2{8.5F} + random.direction() * reach);
        fill_oval(shape, IRect::from_center(middle, IVec2{size}), colors::white);
    };
    for (int pool = 0; pool < 3; ++pool) drip(2, 4 + seed / 2 - pool % 2);
    for (int drop = 0; drop < 3; ++drop) drip(random.real(4, 6), 3 - drop % 2);
    for (int speck = 0; speck < 5; ++speck) drip(random.real(5.5F, 6.5F), 1);
    return painted(shape.size(), [&](IVec2 pixel) {
        if (!is_filled(shape, pixel)) return colors::transparent;
        if (!is_filled(shape, pixel + IVec2{0, 1})) return rgb(0xb4b4b4);
        return is_filled(shape, pixel - 2) ? rgb(0xdcdcdc) : colors::white;
    });
}

Image blood() {
    std::array<Image, 8> splats;
    for (int index = 0; Image& image : splats) image = splat(index++);
    return sheet_of(splats, splats.size());
}

/// For a project without heroes: a row for each of Descent's, with its first weapon beside it.
Image stand_ins() {
    constexpr int rows = 3;
    const Pictures actors = mine_actors();
    const Pictures gear = mine_gear();
    const IVec2 hero = actors.front().image.size();
    Image sheet({hero.x + gear.front().image.size().x, hero.y * rows});
    for (int row = 0; row < rows; ++row) {
        sheet.paste(actors.at(row).image, {0, hero.y * row});
        sheet.paste(gear.at(row).image, {hero.x, hero.y * row});
    }
    return sheet;
}

}  // namespace

Pictures screens() {
    return {
        {"logo", logo()}, {"title", backdrop()}, {"blood", blood()}, {"stand_ins", stand_ins()}};
}

}  // namespace assetgen::descent
