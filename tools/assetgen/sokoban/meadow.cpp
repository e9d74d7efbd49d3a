// What grows and flutters around the board.

#include "sokoban/canvas.hpp"
#include "sokoban/parts.hpp"

#include <loam/core/random.hpp>

namespace assetgen::sokoban {

using namespace loam;
using namespace palette;

namespace {

// Clumps of leaves from the bottom up, each lighter the nearer it is to the light.
void paint_crown(Image& image, IRect bounds, int clump, Random& random) {
    fill_oval(image, bounds.grown(-1), leaf[1]);
    for (int y = bounds.size.y - clump; y >= 0; y -= clump / 2)
        for (int x = y % 3; x + clump <= bounds.size.x; x += clump * 2 / 3) {
            const IVec2 place{x + random.integer(-1, 1), y + random.integer(0, 1)};
            const Vec2 lean = Vec2(2 * place + clump - bounds.size) / Vec2(bounds.size - clump);
            if (dot(lean, lean) > 1.15F) continue;
            const float light = -0.5F * lean.x - lean.y + random.real(-0.2F, 0.2F);
            const int shade = light > 0.35F ? 3 : light > -0.5F ? 2 : 1;
            const IVec2 corner = bounds.position + place;
            fill_oval(image, {corner, {clump, clump}}, leaf.at(shade - 1));
            fill_oval(image, {corner, {clump - 1, clump - 2}}, leaf.at(shade));
            image.fill({corner + IVec2{2, 1}, {2, 1}}, leaf.at(shade + 1));
            plot(image, corner + IVec2{1, 2}, leaf.at(shade + 1));
        }
}

// Spread over a loose grid, so that no two touch.
void paint_fruit(Image& image, IRect area, int spacing, std::string_view fruit, Random& random) {
    for (int y = 0; y < area.size.y; y += spacing)
        for (int x = y % (2 * spacing) / 2; x < area.size.x; x += spacing)
            if (random.chance(0.75F))
                stamp(image,
                      area.position + IVec2{x + random.integer(0, 2), y + random.integer(0, 2)},
                      fruit);
}

Image tree(int frame) {
    constexpr std::array<std::string_view, 3> fruits{"", ".r. rpr RrR", ".w. whp .p."};
    Random random(frame, "trees");
    Image image(sheet::trees.frame_size);
    fill_oval(image, {{8, 42}, {35, 12}}, shadow);
    stamp(image, {16, 36}, R"(
        ..NNNNNNN...
        ..NNNNNNN...
        ..NNNNNNN...
        ..nNNnNNN...
        ..nnNnnNN...
        ..mnnnnNN...
        ..mmnmnnN...
        ..mmnmnnN...
        ..mnnmnNN...
        ..mnmnnnN...
        .mmnmnnnNN..
        mmnnnNnnnNN.
        mn..nn...NN.)");
    paint_crown(image, {{2, 1}, {39, 38}}, 9, random);
    paint_fruit(image, {{8, 8}, {24, 22}}, 8, fruits.at(frame), random);
    outline(image, leaf[0]);
    return image;
}

Image bush(int frame) {
    constexpr std::array<std::string_view, 3> blossoms{"", "pp pr", "ww wH"};
    Random random(frame, "bushes");
    Image image(sheet::bushes.frame_size);
    fill_oval(image, {{3, 12}, {21, 8}}, shadow);
    paint_crown(image, {{2, 2}, {19, 15}}, 6, random);
    paint_fruit(image, {{4, 4}, {11, 8}}, 5, blossoms.at(frame), random);
    outline(image, leaf[0]);
    return image;
}

// A patch of longer or drier grass with a ragged edge.
Image patch(int frame) {
    Random random(frame, "meadow");
    const Color color = grass.at(frame % 2 == 0 ? 0 : 2);
    Image image(sheet::meadow.frame_size);
    for (int blob = 0; blob < 7; ++blob)
        fill_oval(image, {{random.integer(2, 34), random.integer(4, 22)}, {28, 15}}, color);
    for (int blade = 0; blade < 260; ++blade) {
        const IVec2 root{random.integer(1, 62), random.integer(4, 36)};
        if (image[root] != image[root + IVec2{0, 1}])
            image.fill({root - IVec2{0, 1}, {1, 4}}, color);
    }
    return image;
}

// The upper rows lean in the second frame of a pair.
Image plant(int frame) {
    struct Plant {
        std::string_view top;
        std::string_view stem;
    };
    constexpr std::array<Plant, 6> plants{{{"..8.. 8.8.8", "8.7.7 .777."},
                                           {".9... .8..8", ".7.8. .7.7."},
                                           {"...8... .8.8..9 .8.7.8.", "..77.7. ..6776."},
                                           {".w. wHw .w.", ".6. 87. .6."},
                                           {".p. prp .r.", ".6. .78 .6."},
                                           {".h.... hjh.i. .h.iwi", ".6..i. .78.6. .6.76."}}};
    const Plant& kind = plants.at(frame / 2);
    const int top_rows = frame < 4 ? 2 : 3;
    Image image(sheet::plants.frame_size);
    stamp(image, {5, 10}, kind.stem);
    stamp(image, {5 + frame % 2, 10 - top_rows}, kind.top);
    return image;
}

Image pebble(int frame) {
    constexpr std::array<std::string_view, 3> pictures{
        "..XXXX.. .XZZZzX. XZZzzzxX XzzzxxxX .XXXXXX6", ".ZZ.... Zzzx... 6xx6.Zz .....x6",
        "..RRR.. .RrwrR. RwrrrwR .RRRRR. ..UwU.. ..6U66."};
    Image image(sheet::pebbles.frame_size);
    stamp(image, {4, 6}, pictures.at(frame));
    return image;
}

Image ivy(int frame) {
    constexpr std::array<std::string_view, 4> pictures{
        "..585... .589855. 58877985 .5786875 .6875765 ..67.58. ..586.7. ...78... ...6.... ...7....",
        ".55.55.. 5985895. 587p8785 .5prp875 ..6p7765 ..587.p. ...6.prp ...78.p. ....6...",
        "...55... .558955. 58987885 57w78775 .wHw765. .5w6.w6. ..87wHw. ..6..w.. ..7.....",
        "..55.... .5985... .587855. ..57895. ...6875. ...786.. ....7... ...87... ...6...."};
    Image image(sheet::ivy.frame_size);
    stamp(image, {2 + frame, 8}, pictures.at(frame));
    return image;
}

Image butterfly(int frame) {
    constexpr std::array<std::array<Color, 2>, 3> wings{
        {{cream, straw[2]}, {straw[1], wood[1]}, {denim[2], denim[1]}}};
    Image image(sheet::butterflies.frame_size);
    stamp(image, {},
          frame % 2 == 0 ? "pp...pp pppoppp .rporp. .ppopp. .r...r."
                         : "....... ..p.p.. ..pop.. ..ror.. ...o...");
    recolor(image, rose[2], wings.at(frame / 2)[0]);
    recolor(image, rose[1], wings.at(frame / 2)[1]);
    return image;
}

}  // namespace

void paint_meadow(Sprites& sprites) {
    const auto paint = [&](const sheet::Strip& strip, Image (*painter)(int)) {
        for (int frame = 0; frame < strip.frames; ++frame)
            put(sprites, strip, frame, painter(frame));
    };
    paint(sheet::trees, tree);
    paint(sheet::bushes, bush);
    paint(sheet::meadow, patch);
    paint(sheet::plants, plant);
    paint(sheet::pebbles, pebble);
    paint(sheet::ivy, ivy);
    paint(sheet::butterflies, butterfly);
}

}  // namespace assetgen::sokoban
