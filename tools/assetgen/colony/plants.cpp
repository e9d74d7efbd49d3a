// Trees, bushes and rocks, and the small things that grow between them.

#include "colony/parts.hpp"

#include <algorithm>

namespace assetgen::colony {

using namespace loam;
using namespace palette;

namespace {

using Ramp = std::span<const Color>;

struct Clump {
    Vec2 middle{};
    float radius = 0;
};

/// Balls that the sun lights from the upper left, the last in front. The ramp's darkest colour is
/// their outline, and `roughness` breaks their shading into leaves.
Image heap(IVec2 size, Ramp ramp, std::initializer_list<Clump> clumps, float roughness) {
    Image image = shaded(size, [&](IVec2 texel) {
        Color color = colors::transparent;
        const float jitter =
            (grain({(texel.x + texel.y / 2) / 2, texel.y / 2}, 5) - 0.5F) * roughness;
        for (const auto& [middle, radius] : clumps) {
            const Vec2 from_middle = (Vec2(texel) + 0.5F - middle) / radius;
            if (length(from_middle) > 1 + jitter * 0.22F) continue;
            const float height = 0.5F - static_cast<float>(texel.y) / static_cast<float>(size.y);
            const float light = 0.42F - dot(from_middle, Vec2{0.2F, 0.4F}) + height * 0.55F;
            const int shades = static_cast<int>(ramp.size()) - 1;
            const auto shade =
                static_cast<int>((light + jitter * 0.3F) * static_cast<float>(shades));
            color = ramp[1 + std::clamp(shade, 0, shades - 1)];
        }
        return color;
    });
    outline(image, ramp[0]);
    return image;
}

Image round_crown(Ramp ramp, float girth) {
    const auto clump = [girth](float x, float y, float radius) {
        return Clump{{16 + x * girth, y}, radius * lerp(girth, 1, 0.5F)};
    };
    return heap(sheet::trees.frame_size, ramp,
                {clump(0, 23, 6.5F), clump(6.5F, 21, 5.5F), clump(-6.5F, 21, 5.5F), clump(5, 14, 6),
                 clump(-5, 14, 6), clump(0.5F, 10, 6), clump(-1, 17, 5.5F)},
                1);
}

/// Skirts of needles from `top` down, each wider than the one above.
Image pointed_crown(int top, int skirts) {
    constexpr int drop = 6;
    Image image = shaded(sheet::trees.frame_size, [&](IVec2 texel) {
        const float across = static_cast<float>(texel.x) - 15.5F;
        for (int skirt = 0; skirt < skirts; ++skirt) {
            const int down = texel.y - top - skirt * drop;
            const int hem = 8 + (texel.x + skirt) % 3 / 2 + (std::abs(across) < 4 ? 1 : 0);
            const float reach = static_cast<float>(down) * 0.62F + static_cast<float>(skirt) * 1.6F;
            if (down < 0 || down > hem || std::abs(across) > reach + 0.5F) continue;
            if (skirt > 0 && down <= 4) return needle[1];
            const float light = 2.9F - across * 1.2F / (reach + 1) + grain(texel, 4) * 0.7F - 0.35F;
            return needle.at(std::clamp(static_cast<int>(light), 1, 4));
        }
        return colors::transparent;
    });
    outline(image, needle[0]);
    return image;
}

Image crown_of(sheet::Species species) {
    switch (species) {
        using enum sheet::Species;
    case oak: return round_crown(leaf, 0.9F);
    case old_oak: return round_crown(leaf, 1.1F);
    case birch: return round_crown(palette::birch, 0.7F);
    case maple: return round_crown(palette::maple, 0.95F);
    case cherry: return round_crown(blossom, 0.95F);
    case pine: return pointed_crown(4, 4);
    case fir: return pointed_crown(2, 4);
    case young_pine: return pointed_crown(11, 3);
    }
    return {};
}

void paint_trees(Image& page) {
    for (int frame = 0; frame < sheet::trees.frames; ++frame) {
        const auto species = static_cast<sheet::Species>(frame % sheet::species);
        Image tree(sheet::trees.frame_size);
        stamp(
            tree, {12, 27},
            species == sheet::Species::birch
                ? "..XzzX.. ..XZzX.. ..XwZX.. ..XXZX.. ..XwZX.. ..XwXX.. ..XwZX.. .XwwZzX. ..XXXX.."
                : ".o1111o. .o1211o. .o2211o. .o3221o. .o3221o. .o3211o. .o3221o. o322211o "
                  ".oooooo.");
        const Image crown = crown_of(species);
        constexpr int bend = 19;  // The wind moves what is above this row.
        overlay(tree, crown.cropped({{0, bend}, {32, 40 - bend}}), {0, bend});
        overlay(tree, crown.cropped({{0, 0}, {32, bend}}), {frame / sheet::species, 0});
        put(page, sheet::trees, frame, tree, {{6, 30}, {24, 10}});
    }
}

void paint_bushes(Image& page) {
    for (int frame = 0; frame < sheet::bushes.frames; ++frame) {
        const float lean = frame % 2 == 0 ? 1.0F : -1.0F;
        Image bush = heap(sheet::bushes.frame_size, leaf,
                          {{{10 + 3 * lean, 12}, 4.6F},
                           {{10 - 3.5F * lean, 12.5F}, 4},
                           {{10 - lean, 8.5F}, 4.8F}},
                          0.8F);
        if (frame < 2)
            for (const IVec2 place : {IVec2{7, 4}, {11, 6}, {3, 10}, {7, 9}, {13, 10}, {9, 13}})
                stamp(bush, {frame == 0 ? place.x : 17 - place.x, place.y}, "pr. rrr .rR");
        put(page, sheet::bushes, frame, bush, {{2, 12}, {18, 7}});
    }

    Image stump(sheet::stump.frame_size);
    stamp(stump, {6, 10}, ".44444. 4433344 2444441 3222211 3221211 32.2.11");
    outline(stump, wood[0]);
    put(page, sheet::stump, 0, stump, {{4, 13}, {13, 6}});

    Image sapling(sheet::sapling.frame_size);
    stamp(sapling, {6, 4},
          "...99... ..9887.. .988877. .887776. 98.776.. 877.2.87 ...2.776 ...22... ...2.... "
          "...2.... ...2....");
    outline(sapling, leaf[0]);
    put(page, sheet::sapling, 0, sapling, {{5, 13}, {11, 5}});
}

void paint_rocks(Image& page) {
    const IVec2 size = sheet::rocks.frame_size;
    const std::array rocks{
        heap(size, stone, {{{11, 10}, 7}, {{17, 13}, 4}}, 0.4F),
        heap(size, stone, {{{14, 9}, 6}, {{8, 12}, 5.5F}}, 0.4F),
        heap(size, stone, {{{12, 11}, 6}, {{6, 14}, 3}, {{17, 15}, 2.6F}}, 0.4F)};
    for (int frame = 0; frame < sheet::rocks.frames; ++frame)
        put(page, sheet::rocks, frame, rocks.at(frame), {{3, 11}, {21, 9}});
}

void paint_trinkets(Image& page) {
    constexpr std::array<std::string_view, 8> kinds{
        ".ww. wyyw .ww. 7.7. .77.", ".rp. ryrr .RR. .7.7 .77.", ".yY. yffy .yy. 7.7. .77.",
        ".v.. vV.v Vv.V .7.7 .77.", "8...8 .8.8. 77877 ..6..",  ".rwr. rrrrw .UuU. ..u..",
        ".pw. pwpw .nn.",           ".88p. 887ww 7877. .77.."};
    for (int frame = 0; frame < sheet::trinkets.frames; ++frame) {
        Image tile(sheet::trinkets.frame_size);
        const int count = (frame < 8 ? 2 : 1) + frame % 2;
        for (int each = 0; each < count; ++each) {
            const IVec2 place{(each * 5 + frame * 3) % 12,
                              (each + frame / 2) % 3 * 5 +
                                  static_cast<int>(grain({frame, each}) * 2)};
            stamp(tile, place, kinds.at(frame / 2));
        }
        put(page, sheet::trinkets, frame, tile);
    }
}

}  // namespace

void paint_plants(Image& page) {
    paint_trees(page);
    paint_bushes(page);
    paint_rocks(page);
    paint_trinkets(page);
}

}  // namespace assetgen::colony
