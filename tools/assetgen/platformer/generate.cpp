// The platformer's pictures and sounds. The backdrops, which repeat sideways, are here too.

#include "common/glides.hpp"
#include "generators.hpp"
#include "platformer/palette.hpp"

#include <loam/core/random.hpp>
#include <loam/core/trig.hpp>

#include <cmath>

namespace assetgen::platformer {
namespace {

constexpr IVec2 view{320, 180};

/// Goes round so many times across the view, so that its ends meet.
float wave(int x, float turns, float phase) {
    return loam::sin(tau * turns * static_cast<float>(x) / view.x + phase);
}

Image sky() {
    Image image(view);
    for (int y = 0; y < view.y; ++y)
        for (int x = 0; x < view.x; ++x) {
            const int band = (y + (x + y) % 2 * 2) / 12;
            image[{x, y}] =
                band < 6 ? lerp(rgb(0x62b4e6), rgb(0xbce6ee), static_cast<float>(band) / 6)
                         : lerp(rgb(0xbce6ee), rgb(0xfff0d4), static_cast<float>(band - 6) / 3);
        }
    return image;
}

Image clouds() {
    Image image(view);
    for (const IRect cloud :
         {IRect{{14, 40}, {66, 22}}, {{128, 20}, {42, 14}}, {{214, 52}, {80, 24}}}) {
        const auto [width, height] = std::array{cloud.size.x, cloud.size.y};
        Image puffs(cloud.size);
        fill_oval(puffs, {{0, height * 3 / 5}, {width / 3, height}}, cream[3]);
        fill_oval(puffs, {{width / 6, 0}, {width * 2 / 5, height * 5 / 4}}, cream[3]);
        fill_oval(puffs, {{width * 9 / 20, height / 3}, {width / 3, height}}, cream[3]);
        fill_oval(puffs, {{width * 2 / 3, height * 2 / 3}, {width / 3, height}}, cream[3]);
        puffs.fill({{2, height - 2}, {width - 4, 2}}, rgb(0xe3e6f0));
        overlay(image, puffs, cloud.position);
    }
    return image;
}

Image mountains() {
    Image image(view);
    for (const IVec2 peak : {IVec2{112, 76}, {290, 72}, {46, 58}, {208, 52}})
        for (int y = peak.y; y < view.y; ++y) {
            const int down = y - peak.y;
            const int half = down * 5 / 4 + 1 + down / 7 % 2;
            const int ridge = down / 4 + std::abs(down % 14 - 7) - 5;
            for (int x = -half; x <= half; ++x) {
                const bool snow = y < peak.y / 2 + 44 + std::abs((x + 120) % 10 - 5);
                const Color lit = snow ? cream[3] : rgb(0xb3b9de);
                const Color shade = snow ? rgb(0xd5d9ee) : rgb(0x949fd0);
                const float haze = static_cast<float>(std::max(y / 6 - 15, 0)) / 12;
                image[{(peak.x + x + view.x) % view.x, y}] =
                    lerp(x < ridge ? lit : shade, rgb(0xd9e6df), haze);
            }
        }
    return image;
}

/// A line of hills with firs on it.
Image woods(float level, float phase, int fir_height, Color color) {
    Image image(view);
    const auto top_at = [&](int x) {
        return static_cast<int>(level + 7 * wave(x, 2, phase) + 4 * wave(x, 3, 2 * phase));
    };
    for (int x = 0; x < view.x; ++x) image.fill({{x, top_at(x)}, {1, view.y}}, color);
    Random random(fir_height);
    for (int x = 0; x < view.x; x += random.integer(fir_height / 4, fir_height * 2 / 3)) {
        if (wave(x, 3, phase) > 0.45F) continue;
        const int height = random.integer(fir_height * 2 / 3, fir_height);
        for (int row = 0; row < height + 4; ++row) {
            const int half = row / 4 + row % 4 / 2;
            for (const int shift : {-view.x, 0, view.x})
                image.fill({{x + shift - half, top_at(x) - height + row}, {2 * half + 1, 1}},
                           color);
        }
    }
    return image;
}

Recordings effects() {
    using enum Timbre;
    const auto bell = [](float hertz, float start, float seconds) {
        return Glide{tone, hertz, hertz, seconds, start};
    };
    return {{"jump", mix_glides(0.3F, {{tone, 300, 640, 0.13F}})},
            {"coin", mix_glides(0.3F, {bell(1047, 0, 0.07F), bell(1568, 0.06F, 0.2F)})},
            {"splash", mix_glides(0.4F, {{noise, 3000, 400, 0.35F}, {tone, 420, 160, 0.15F}})},
            {"home", mix_glides(0.4F, {bell(523, 0, 0.14F), bell(659, 0.08F, 0.14F),
                                       bell(784, 0.16F, 0.14F), bell(1047, 0.24F, 0.25F)})}};
}

}  // namespace

std::vector<Folder> generate() {
    Image sheet(IVec2{columns, 8} * tile);
    paint_terrain(sheet);
    paint_figures(sheet);
    paint_props(sheet);
    paint_bodies(sheet);
    return {{.path = "examples/platformer/assets",
             .pictures = {{"sheet", sheet},
                          {"sky", sky()},
                          {"clouds", clouds()},
                          {"mountains", mountains()},
                          {"far_woods", woods(124, 1, 12, rgb(0x9ccbbd))},
                          {"near_woods", woods(142, 4, 24, rgb(0x6cae9f))}},
             .effects = effects()}};
}

}  // namespace assetgen::platformer
