#pragma once

// The pictures of the pond, painted in code.

#include <loam/assets/assets.hpp>
#include <loam/core/random.hpp>
#include <loam/core/trig.hpp>
#include <loam/gfx/texture.hpp>

namespace pond {

using namespace loam;

inline constexpr auto water = Handle<Texture>::of("water");
inline constexpr auto lily_pad = Handle<Texture>::of("lily_pad");
inline constexpr auto ripple = Handle<Texture>::of("ripple");
inline constexpr auto frog_sheet = Handle<Texture>::of("frog");
inline constexpr auto dragonfly_sheet = Handle<Texture>::of("dragonfly");

inline constexpr Vec2 canvas{320, 180};
inline constexpr IVec2 frog_size{20, 14};
inline constexpr IVec2 dragonfly_size{18, 13};
inline constexpr float pad_gap = 64;
inline constexpr std::array pads{Vec2{64, 146}, Vec2{128, 146}, Vec2{192, 146}, Vec2{256, 146}};

inline constexpr Color ink = rgb(0x14262e);
inline constexpr std::array depths{rgb(0x1a3345), rgb(0x1d3f50), rgb(0x214c5a), rgb(0x275b65)};
inline constexpr std::array greens{rgb(0x27443a), rgb(0x38613f), rgb(0x4f8043), rgb(0x74a24a)};

inline Image sketch(std::initializer_list<std::string_view> rows) {
    constexpr std::array palette{colors::transparent, ink,           rgb(0xa9c95e),
                                 greens[3],           rgb(0xfff4d8), rgb(0xf79a98),
                                 colors::white,       rgb(0xa0a8c0), Color{255, 255, 255, 130}};
    Image image(IVec2(rows.begin()->size(), rows.size()));
    auto pixel = image.pixels().begin();
    for (const std::string_view row : rows)
        for (const char letter : row)
            *pixel++ = palette.at(std::string_view(" #Ggwro+:").find(letter));
    return image;
}

// clang-format off
/// Sitting, puffed up, crouched, in the air, and crouched again.
inline Image paint_frog() { return sketch({
    "                                                                         ### ###                    ",
    "          ### ###             ### ###                                   #www#ww#                    ",
    "         #www#www#           #www#www#                                  #ww#Gw##                    ",
    "         #ww#Gww##           #ww#Gww##            ### ###            ###GGGGGGG#          ### ###   ",
    "      ###GGGGGGGGG#       ###GGGGGGGGG#          #GGG#GGG#         ##GGGGGGGGGG#         #GGG#GGG#  ",
    "    ##GGGGGGGGGGGG#     ##GGGGGGGGGGGG#      ####G###GG###        #GGgGGGGr#####     ####G###GG###  ",
    "   #GGgGGGGGrG#####    #GGgGGGGGrG#####    ##GGGGGGGGGGGGG#      #GgGGGGGwwww#     ##GGGGGGGGGGGGG# ",
    "  #GgGGGGGGGGwwww#    #GgGGGGGGGwwwwwww#  #GGgGGGGGGrG#####     #gGGGGGGww#Gg#    #GGgGGGGGGrG##### ",
    "  #GG###GGGGwwww#     #GG###GGGwwwwwwww# #Gg####GGGGGwwww#     #gGG#wwww## #GG#  #Gg####GGGGGwwww#  ",
    " #gg#GGG#GGwwww#     #gg#GGG#GGwwwwwww#  #g#GGGG#GGwwwww#     #gGG#g####    ##   #g#GGGG#GGwwwww#   ",
    " #gg#GGG#gGwww#      #gg#GGG#gG#wwww##  #gg#GGGg#gGGwww#     #gG##gg#           #gg#GGGg#gGGwww#    ",
    " #ggggGg##Gg##g#     #ggggGg##Gg####g#  #ggggGg###gG###g#   #gG# #g#            #ggggGg###gG###g#   ",
    "  #gGGGGG#GGG#gg#     #gGGGGG#GGG#ggg#   #gGGGGGG#GGGG#gg#  #GG##gg#             #gGGGGGG#GGGG#gg#  ",
    "   ###### ### ##       ###### ### ###     ####### #### ##    ##  ##               ####### #### ##   "});
}

inline Image paint_dragonfly() { return sketch({
    "        ::   ::                                       ",
    "        ::: :::           ::   ::                     ",
    "         :: :::           ::: :::                     ",
    "         :: ::             :: ::           :::: ::::  ",
    "          : :               : :              :: ::    ",
    "          ooo o+            ooo o+            ooo o+  ",
    " o+o+o+o+oooooooo  o+o+o+o+oooooooo  o+o+o+o+oooooooo ",
    "          +++ o+            +++ o+            +++ o+  ",
    "          : :               : :              :: ::    ",
    "         :: ::             :: ::           :::: ::::  ",
    "         :: :::           ::: :::                     ",
    "        ::: :::           ::   ::                     ",
    "        ::   ::                                       "});
}
// clang-format on

/// `shade` is given each pixel's place, from -1 to 1 across the picture.
inline Image paint(IVec2 size, const auto& shade) {
    Image image(size);
    for (int y = 0; y < size.y; ++y)
        for (int x = 0; x < size.x; ++x)
            image[{x, y}] = shade((Vec2(x, y) * 2.0F + 1.0F) / Vec2(size) - 1.0F);
    return image;
}

inline Image paint_water() {
    Image image = paint(IVec2(canvas), [](Vec2 at) {
        const float swell = 0.09F * loam::sin(at.x * 9 + at.y * 70) + 0.1F * loam::sin(at.y * 190);
        return depths[static_cast<int>(glm::clamp(1.2F + 2.6F * at.y + swell, 0.0F, 3.0F))];
    });
    Random random(3);
    for (int glint = 0; glint < 40; ++glint)
        image.fill({{random.integer(0, 320), random.integer(105, 180)}, {random.integer(3, 9), 1}},
                   rgb(0x3b7a7d));
    for (int reed = 0; reed < 64; ++reed) {
        const int inset = random.integer(0, 30);
        const int height = random.integer(30, 110) * (40 - inset) / 40;
        const int lean = random.integer(-5, 9);
        const int side = reed % 2 == 0 ? 1 : -1;
        IVec2 tip{};
        for (int up = 0; up < height; ++up) {
            tip = {159 + side * (160 - inset - lean * up * up / (height * height)), 179 - up};
            image.fill({tip, {up < height * 2 / 3 ? 2 : 1, 1}}, greens[reed / 16]);
        }
        if (reed % 5 == 0) image.fill({tip + IVec2{-1, 3}, {3, 9}}, rgb(0x8c4a2b));
    }
    return image;
}

inline Color shade_lily_pad(Vec2 at) {
    const float reach = length(Vec2{at.x, (at.y + 0.15F) / 0.85F});
    const bool notch = at.x > 0 && std::abs(at.y + 0.15F - at.x * 0.7F) < 0.25F * at.x;
    if (reach < 1 && !notch) return greens[reach > 0.8F ? (at.y < 0 ? 3 : 1) : 2];
    return length(at) < 1.05F && at.y > 0 ? depths[0] : colors::transparent;
}

inline void add_pictures(Assets& assets) {
    const auto ring = [](Vec2 at) {
        return rgb(0xa8e4f0).faded(std::abs(length(at) - 0.95F) < 0.035F ? 0.8F : 0);
    };
    assets.add(water, {paint_water()});
    assets.add(lily_pad, {paint({36, 16}, shade_lily_pad)});
    assets.add(ripple, {paint({96, 40}, ring), Filter::sharp});
    assets.add(frog_sheet, {paint_frog()});
    assets.add(dragonfly_sheet, {paint_dragonfly()});
}

}  // namespace pond
