// The pictures and sounds of the template, which a new game gets without their generator.

#include "common/canvas.hpp"
#include "common/glides.hpp"
#include "generators.hpp"

#include <loam/core/random.hpp>

#include <array>

namespace assetgen::game_template {

using namespace loam;

namespace {

constexpr Color night = rgb(0x12202b);
constexpr Color cream = rgb(0xfff4d8);
constexpr std::array greens{rgb(0x173339), rgb(0x1f4745), rgb(0x25534b), rgb(0x2c6052),
                            rgb(0x42805f)};

/// Two frames side by side, flying to the right.
Image bee() {
    Image sheet({40, 20});
    for (const int frame : {0, 1}) {
        Image body({20, 20});
        fill_oval(body, {{3, 6}, {14, 8}}, rgb(0xffcd55));
        body.fill({{5, 12}, {9, 1}}, rgb(0xe8973a));
        body.fill({{6, 6}, {2, 8}}, rgb(0x4a2c35));
        body.fill({{10, 6}, {2, 8}}, rgb(0x4a2c35));
        body.fill({{2, 9}, {1, 2}}, cream);
        for (const int y : {8, 11}) plot(body, {15, y}, night);
        for (const int y : {1 + frame * 2, 13})
            fill_oval(body, {{7 - frame * 2, y}, {5 + frame * 2, 6 - frame * 2}}, rgb(0xd5eef5));
        outline(body, night);
        sheet.paste(body, {20 * frame, 0});
    }
    return sheet;
}

Image mushroom() {
    Image cap({32, 32});
    fill_oval(cap, {{1, 1}, {30, 30}}, rgb(0x8f2f4d));
    fill_oval(cap, {{2, 1}, {27, 26}}, rgb(0xcf4550));
    fill_oval(cap, {{5, 3}, {18, 16}}, rgb(0xe8695a));
    for (const IRect spot : {IRect{{8, 6}, {7, 6}},
                             {{19, 9}, {6, 6}},
                             {{12, 18}, {6, 5}},
                             {{4, 15}, {4, 4}},
                             {{22, 19}, {4, 3}}})
        fill_oval(cap, spot, cream);
    outline(cap, night);
    return cap;
}

Image firefly() {
    Image glow({20, 20});
    fill_oval(glow, glow.bounds(), rgb(0xa7f070).faded(0.1F));
    fill_oval(glow, glow.bounds().grown(-4), rgb(0xc8f070).faded(0.28F));
    fill_oval(glow, glow.bounds().grown(-7), rgb(0xf0f080).faded(0.8F));
    fill_oval(glow, glow.bounds().grown(-8), cream);
    return glow;
}

void plant_hedge(Image& ground, Random& random) {
    const auto bush = [&](IVec2 middle) {
        const IRect bounds = IRect::from_center(middle, IVec2(random.integer(22, 34)));
        fill_oval(ground, bounds.grown(1), night);
        fill_oval(ground, bounds, greens[0]);
        fill_oval(ground, {bounds.position + 3, bounds.size * 3 / 5}, greens[1]);
    };
    const IVec2 size = ground.size();
    for (int y = 0; y < size.y; y += 16)
        for (const int x : {0, size.x}) bush({x, y});
    for (int x = 0; x <= size.x; x += 16)
        for (const int y : {0, size.y}) bush({x, y});
}

Image lawn() {
    Image ground({640, 400}, greens[2]);
    Random random(4);
    const auto anywhere = [&] { return IVec2(random.point_in({{}, ground.size()})); };
    for (int patch = 0; patch < 70; ++patch) {
        const IVec2 middle = anywhere();
        for (int lobe = 0; lobe < 4; ++lobe)
            fill_oval(ground,
                      {middle + IVec2(random.direction() * 11.0F),
                       {random.integer(18, 44), random.integer(12, 22)}},
                      greens[patch % 2 == 0 ? 1 : 3]);
    }
    for (int tuft = 0; tuft < 420; ++tuft) {
        const IVec2 root = anywhere();
        for (const IVec2 blade : {IVec2{-2, -1}, {0, -2}, {2, -1}})
            ground.fill({root + blade, {1, 2}}, greens[tuft % 3 == 0 ? 4 : 3]);
    }
    for (int flower = 0; flower < 60; ++flower) {
        const IVec2 heart = anywhere();
        for (const IVec2 petal : {IVec2{-1, 0}, {1, 0}, {0, -1}, {0, 1}})
            plot(ground, heart + petal, rgb(flower % 2 == 0 ? 0x8f9fd8 : 0xb98cc4));
        plot(ground, heart, cream);
    }
    plant_hedge(ground, random);
    return ground;
}

Recordings effects() {
    using enum Timbre;
    return {{"dash", mix_glides(0.3F, {{noise, 900, 4200, 0.16F}, {tone, 180, 340, 0.12F}})},
            {"bounce", mix_glides(0.4F, {{tone, 150, 430, 0.18F}})},
            {"chime", mix_glides(0.3F, {{tone, 523, 523, 0.08F}, {tone, 784, 784, 0.22F, 0.06F}})}};
}

}  // namespace

std::vector<Folder> generate() {
    return {{.path = "template/assets",
             .pictures = {{"bee", bee()},
                          {"mushroom", mushroom()},
                          {"firefly", firefly()},
                          {"lawn", lawn()}},
             .effects = effects()}};
}

}  // namespace assetgen::game_template
