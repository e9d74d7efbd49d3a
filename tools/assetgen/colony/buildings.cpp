// Huts, the store, the hearth, lamps and walls.

#include "colony/parts.hpp"

#include <loam/tiles/autotile.hpp>

#include <algorithm>

namespace assetgen::colony {

using namespace loam;
using namespace palette;

namespace {

using Roofing = std::array<Color, 4>;

constexpr IRect house_shadow{{2, 33}, {38, 11}};
constexpr std::array<IVec2, 2> window_places{{{9, 30}, {26, 30}}};
constexpr IVec2 loft_window{18, 19};

/// Courses of tiles or of straw, lit by `light`: 1 in the shade and 2 in the sun.
Color roofing_at(const Roofing& roofing, int along, int down, int light) {
    const bool is_straw = roofing == thatch;
    const int course = down / 4;
    if (down % 4 == 3 && (!is_straw || grain({along, course}) < 0.7F)) return roofing.at(light - 1);
    if (!is_straw && (along + 2 * course) % 4 == 0 && down % 4 == 2) return roofing.at(light - 1);
    const float catches_sun = grain({is_straw ? along : (along + 2 * course) / 4, course}, 2);
    return roofing.at(catches_sun < 0.25F && down % 4 < 2 ? light + 1 : light);
}

/// Its ridge runs across, and its eaves overhang the front.
Image hipped_roof(const Roofing& roofing) {
    return shaded(sheet::huts.frame_size, [&](IVec2 texel) {
        const int down = texel.y - 9;
        const int inset = 3 + std::max(0, (13 - down) / 2);
        if (down < 0 || down > 17 || texel.x < inset || texel.x > 39 - inset)
            return colors::transparent;
        if (down == 0 || texel.x == inset) return roofing[3];
        if (down == 17) return roofing[0];
        return roofing_at(roofing, texel.x, down - 1, texel.x > 36 - inset - down / 5 ? 1 : 2);
    });
}

/// Its ridge runs away from the eye, over a gable.
Image gabled_roof(const Roofing& roofing) {
    return shaded(sheet::huts.frame_size, [&](IVec2 texel) {
        const int out = texel.x < 20 ? 19 - texel.x : texel.x - 20;
        const int down = texel.y - 3 - out * 3 / 4;
        if (out > 16 || down < 0 || down > 13) return colors::transparent;
        if (down >= 12) return wood.at(down == 12 ? 3 : 1);
        if (out == 0) return roofing[3];
        return roofing_at(roofing, down, out - 1, texel.x < 20 ? 2 : 1);
    });
}

/// Puts the roof on, with the shadow that it throws on the front.
void roof_over(Image& house, const Image& roof) {
    for (int y = 2; y < house.size().y; ++y)
        for (int x = 0; x < house.size().x; ++x)
            if (Color& color = house[{x, y}]; color.a > 0 && roof[{x, y - 2}].a > 0)
                color = lerp(color, ink, 0.35F);
    overlay(house, roof, {});
}

void raise_gable(Image& house, Color color) {
    for (int y = 15; y < 27; ++y) {
        const int half = std::min(14, (y - 14) * 2);
        house.fill({{20 - half, y}, {2 * half, 1}}, color);
    }
}

Image hut(const Roofing& roofing, bool gabled) {
    Image house(sheet::huts.frame_size);
    house.fill({{6, 26}, {28, 14}}, plaster[2]);
    if (gabled) {
        raise_gable(house, plaster[1]);
        house.fill({{6, 27}, {28, 1}}, wood[1]);
        stamp(house, loft_window, ".22. 2XX2 2XX2 .22.");
    }
    for (int x = 6; x < 34; x += 4) stamp(house, {x, 38}, "zzZx xxxX");
    for (const int x : {6, 33}) house.fill({{x, 26}, {1, 12}}, wood[1]);
    stamp(house, {16, 30},
          ".111111. 11332311 13332331 13332331 13332331 13332y31 13332331 13332331 12222221 "
          "ZZZZZZZZ");
    for (const IVec2 place : window_places)
        stamp(house, place, "22222 2X2X2 22222 2X2X2 r8p8r 22222");
    roof_over(house, gabled ? gabled_roof(roofing) : hipped_roof(roofing));
    stamp(house, {26, 5}, "ZZZZz zoooz ZZZzx .zzx. .Zxx. .zzx. .zxx. .zzX.");
    outline(house, ink);
    return house;
}

Image store() {
    Image barn(sheet::store.frame_size);
    barn.fill({{6, 26}, {28, 14}}, clay[1]);
    raise_gable(barn, clay[1]);
    for (int y = 15; y < 40; ++y)
        for (int x = 8; x < 34; x += 3)
            if (barn[{x, y}].a > 0) barn[{x, y}] = clay[0];
    barn.fill({{13, 27}, {14, 13}}, cream);
    barn.fill({{14, 28}, {12, 12}}, wood[0]);
    stamp(barn, {14, 32},
          "......hH.... .....hHhh... ..uw.jhhhj.. .uuuU.jjj... .uuuU.pr.rp. uuuUU3rrrrr3 "
          "uuUUU3444443 .UUU.2333332");
    stamp(barn, loft_window, "wwww wXXw wXXw wwww");
    roof_over(barn, gabled_roof({wood[0], wood[1], wood[2], wood[3]}));
    for (const IVec2 log : {IVec2{2, 37}, {6, 37}, {4, 34}, {9, 38}})
        stamp(barn, log, "1441 4334 4334 1441");
    stamp(barn, {28, 33},
          ".prrpr.. rrRrrRr. 44444443 32222232 33333332 32222232 33333332 22222221");
    outline(barn, ink);
    stamp(barn, {19, 0}, "oyyyy oyyf. o....");
    return barn;
}

void paint_windows(Image& page) {
    Image of_hut(sheet::windows.frame_size);
    for (const IVec2 place : window_places) stamp(of_hut, place + 1, "Y.y ... y.y");
    put(page, sheet::windows, 0, of_hut);
    Image of_store(sheet::windows.frame_size);
    stamp(of_store, loft_window + 1, "Yy yy");
    put(page, sheet::windows, 1, of_store);
}

Image hearth(int frame) {
    Image fire(sheet::hearth.frame_size);
    fill_oval(fire, {{3, 16}, {26, 14}}, stone[1]);
    fill_oval(fire, {{6, 18}, {20, 9}}, wood[0]);
    for (const IVec2 place : {IVec2{9, 14},
                              {14, 13},
                              {19, 14},
                              {4, 17},
                              {24, 17},
                              {2, 21},
                              {25, 21},
                              {5, 25},
                              {22, 25},
                              {11, 26},
                              {16, 26}})
        stamp(fire, place, ".ZZz. ZZzzx zzzxx .XXX.");
    stamp(fire, {9, 20},
          "43..........34 2233......3322 ..2233333322.. .332222222233. 432........234");
    outline(fire, ink);
    overlay(fire,
            shaded(fire.size(),
                   [&](IVec2 texel) {
                       const float rise = static_cast<float>(23 - texel.y) / 19;
                       const float sway = (grain({texel.y / 3 + frame, 0}, 8) - 0.5F) * 5 * rise;
                       const float out = std::abs(static_cast<float>(texel.x) - 15.5F - sway) / 6;
                       const float heat = 1 - rise - out * out - grain({texel.x, frame}, 6) * 0.3F;
                       if (rise < 0 || heat <= 0) return colors::transparent;
                       return flame.at(std::min(3, static_cast<int>(heat * 5)));
                   }),
            {});
    return fire;
}

Image lamp() {
    Image post(sheet::lamp.frame_size);
    stamp(post, {3, 2}, "..XX.. .XXXX. XXXXXX .yYYy. .yYYy. .fyyf. .XXXX.");
    for (int y = 9; y < 23; ++y) stamp(post, {5, y}, "32");
    stamp(post, {4, 23}, "Zzzx zxxX");
    outline(post, ink);
    return post;
}

/// A wall seen from above is a pier, with an arm toward each neighbour.
bool wall_covers(int mask, IVec2 place) {
    const IVec2 arm{place.x < 3 ? -1 : place.x / 13, place.y < 4 ? -1 : place.y / 12};
    if (arm == IVec2{}) return true;
    return (arm.x == 0 || arm.y == 0) && joins(mask, arm);
}

Image wall(int mask) {
    constexpr int height = 9;
    const auto covers = [&](IVec2 place) { return wall_covers(mask, place); };
    const auto paving = [&](IVec2 top) {
        const auto is_rim = [&](IVec2 toward) { return !covers(glm::clamp(top + toward, 0, 15)); };
        if (is_rim({0, -1}) || is_rim({-1, 0}) || is_rim({1, 0})) return stone[0];
        const bool is_joint = top.y % 4 == 3 || (top.x + top.y / 4 * 3) % 8 == 7;
        return is_joint && !is_rim({0, 1}) ? stone[2] : stone[3];
    };
    const auto shade = [&](IVec2 texel) {
        const IVec2 top = texel - IVec2{0, 12 - height};
        if (top.y >= 0 && top.y < 16 && covers(top)) return paving(top);
        const int down = top.y - 12;
        if (down < 0 || !covers({top.x, 11})) return colors::transparent;
        if (down >= height) return down < height + 3 ? shadow : colors::transparent;
        const bool is_end =
            !covers({std::max(top.x - 1, 0), 11}) || !covers({std::min(top.x + 1, 15), 11});
        const int along = top.x + down / 3 * 4;
        if (is_end || down % 3 == 2 || along % 8 == 0) return stone[0];
        return grain({along / 8 % 2, down / 3}, mask) < 0.3F ? stone[2] : stone[1];
    };
    return shaded(sheet::walls.frame_size, shade);
}

}  // namespace

void paint_buildings(Image& page) {
    constexpr std::array roofings{thatch, clay, slate};
    for (int frame = 0; frame < sheet::huts.frames; ++frame)
        put(page, sheet::huts, frame, hut(roofings.at(frame / 2), frame % 2 == 1), house_shadow);
    put(page, sheet::store, 0, store(), house_shadow);
    paint_windows(page);
    for (int frame = 0; frame < sheet::hearth.frames; ++frame)
        put(page, sheet::hearth, frame, hearth(frame));
    put(page, sheet::lamp, 0, lamp(), {{2, 23}, {10, 5}});
    for (int shape = 0; shape < sheet::walls.frames; ++shape)
        put(page, sheet::walls, shape, wall(masks_of(Joining::sides)[shape]));
}

}  // namespace assetgen::colony
