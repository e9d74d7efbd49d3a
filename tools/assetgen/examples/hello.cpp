// The pictures and the chime of examples/hello.

#include "generators.hpp"

#include <loam/core/random.hpp>
#include <loam/core/trig.hpp>

#include <algorithm>
#include <cmath>

namespace assetgen::hello {

using namespace loam;

namespace {

using Sketch = std::vector<std::string_view>;

constexpr std::array grass{rgb(0x5a8444), rgb(0x668f47), rgb(0x749c4c)};
constexpr std::array leaves{rgb(0x27443a), rgb(0x38613f), rgb(0x4f8043), rgb(0x74a24a)};

Color ink(char letter) {
    switch (letter) {
    case '#': return rgb(0x35232b);
    case 'b': return rgb(0x8c4a2b);
    case 'B': return rgb(0xbb6d35);
    case 's': return rgb(0xf9c79b);
    case 'w': return rgb(0xfff4d8);
    case 'y': return rgb(0xc08a3e);
    case 'Y': return rgb(0xefbf55);
    case 'r': return rgb(0xf79a98);
    case 'g': return leaves[2];
    case 'G': return rgb(0xa9c95e);
    case ':': return leaves[0].faded(0.35F);
    default: return colors::transparent;
    }
}

// clang-format off
const Sketch hedgehog{
    "     #  #  #       ",
    "  # #B##B##B#      ",
    " #B#bBbbBbbBb#     ",
    "  #BbbBbbBbbb##    ",
    "##bbBbbBbbbb#ss#   ",
    "#BBbbBbbBbbssssw#  ",
    " #bBbbBbbbbsss#ww# ",
    "#BbbBbbBbbssss#www#",
    " #bbbbbbbbssrrsww##",
    "  #bbbbbbsssssss## ",
    "  :#ss#####ss###:  ",
    "  ::##:::::##::::  ",
    "    :::::::::::    "};
const Sketch coin{
    "  ####  ",
    " #wwYY# ",
    "#wYYyYY#",
    "#wYwyYY#",
    "#YYwyYy#",
    "#YYwYYy#",
    " #YYyy# ",
    "  ####  ",
    "        ",
    " :::::: "};
const std::vector<Sketch> plants{
    {"G  G ", "g Gg ", " gg g"}, {"g g", " g "}, {"g   g", " g g "}, {" G ", "gGg"},
    {" w ", "wYw", " w ", " g "}, {" r ", "rwr", " r ", " g "}};
// clang-format on

void stamp(Image& image, const Sketch& sketch, IVec2 corner = {}) {
    for (int y = 0; y < std::ssize(sketch); ++y)
        for (int x = 0; x < std::ssize(sketch[y]); ++x)
            if (sketch[y][x] != ' ') image.fill({corner + IVec2{x, y}, {1, 1}}, ink(sketch[y][x]));
}

Image picture(const Sketch& sketch) {
    Image image(IVec2(sketch.front().size(), sketch.size()));
    stamp(image, sketch);
    return image;
}

void disc(Image& image, IVec2 center, int radius, Color color) {
    for (int y = -radius; y <= radius; ++y)
        for (int x = -radius; x <= radius; ++x)
            if (x * x + y * y < radius * radius) image.fill({center + IVec2{x, y}, {1, 1}}, color);
}

Image meadow() {
    Image image({320, 180});
    Random random(7);
    for (int y = 0; y < image.size().y; ++y) {
        for (int x = 0; x < image.size().x; ++x) {
            const Vec2 at = Vec2(x, y) / Vec2{31, 17};
            const float patch =
                loam::sin(at.x + loam::sin(at.y * 1.3F)) * loam::cos(at.y + at.x / 3);
            image[{x, y}] = grass[static_cast<int>(1.65F + patch + random.real(-0.07F, 0.07F))];
        }
    }
    for (int plant = 0; plant < 110; ++plant) {
        const IVec2 place(random.point_in({{}, image.size()}));
        stamp(image, random.pick(plants), place);
    }

    std::vector<IVec2> bushes;
    for (int x = 0; x <= 320; x += 16)
        for (const int y : {-3, 183})
            bushes.push_back(IVec2{x, y} + IVec2{random.integer(-3, 3), random.integer(-3, 3)});
    for (int y = 10; y < 180; y += 16)
        for (const int x : {-3, 323}) bushes.emplace_back(x + random.integer(-3, 3), y);
    for (int shade = 0; shade < std::ssize(leaves); ++shade)
        for (const IVec2 bush : bushes)
            disc(image, bush - IVec2{shade / 2, shade}, 14 - shade * (shade + 3) / 2,
                 leaves[shade]);
    return image;
}

float bell(float hertz, float age) {
    if (age < 0) return 0;
    const float angle = tau * hertz * age;
    const float strike = std::min(age / 0.002F, 1.0F);
    return strike * std::exp(-14 * age) * (loam::sin(angle) + 0.2F * loam::sin(2 * angle));
}

/// Two small bells, the second a fifth above the first.
Sound chime() {
    constexpr int sample_rate = 22'050;
    constexpr int frames = sample_rate * 2 / 5;
    std::vector<float> samples(frames);
    for (int frame = 0; frame < frames; ++frame) {
        const float time = static_cast<float>(frame) / sample_rate;
        const float fade = 1 - static_cast<float>(frame) / frames;
        samples[frame] = fade * (0.2F * bell(880, time) + 0.3F * bell(1320, time - 0.06F));
    }
    return Sound::of(std::move(samples), sample_rate);
}

}  // namespace

std::vector<Folder> generate() {
    return {
        {.path = "examples/hello/assets",
         .pictures = {{"hero", picture(hedgehog)}, {"coin", picture(coin)}, {"meadow", meadow()}},
         .wavs = {{"chime", chime()}}}};
}

}  // namespace assetgen::hello
