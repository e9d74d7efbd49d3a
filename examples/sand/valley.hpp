#pragma once

// The valley: a house on the left, a volcano over a lake on the right, and a cave below.

#include <loam/core/random.hpp>
#include <loam/core/trig.hpp>
#include <loam/sand/sand_tools.hpp>

namespace valley {

using namespace loam;

inline constexpr IVec2 world_size{480, 270};
inline constexpr auto own_materials = R"({"version": 1, "materials": {
    "moss": {"color": "#5f9e4a", "texture": "blotches", "variation": 16},
    "slate": {"color": "#565873", "texture": "blotches", "variation": 9},
    "lantern": {"color": "#fff0c0", "light": 130, "light_blocked": 0},
    "crystal": {"color": "#4fd8ff", "texture": "fibres", "variation": 40, "light": 170}}})";

inline int ripple(int at, float period, float height) {
    const float phase = static_cast<float>(at) / period;
    return static_cast<int>(height * (loam::sin(phase) + 0.4F * loam::sin(2.7F * phase + 1)));
}

/// The row of the ground's surface.
inline int ground_at(int x) {
    const auto rise = [x](float from, float to, float height) {
        return static_cast<int>(height * glm::smoothstep(from, to, static_cast<float>(x)));
    };
    return 138 + rise(185, 275, 40) - rise(315, 440, 104) + rise(440, 520, 40) +
           (x > 50 && x < 160 ? 0 : ripple(x, 9, 1.6F));
}

inline void build_land(Sand& sand, Random& random) {
    const MaterialId moss = sand.materials().find("moss").value();
    const MaterialId slate = sand.materials().find("slate").value();
    for (int x = 0; x < world_size.x; ++x) {
        const auto fill = [&](int top, int bottom, MaterialId material) {
            sand.fill({{x, top}, {1, std::max(0, bottom - top)}}, material);
        };
        const int ground = ground_at(x);
        fill(ground, world_size.y, materials::stone);
        for (int layer = 1; layer < 10; ++layer) {
            const int top = ground + layer * 19 + ripple(x + layer * 90, 31, 5);
            fill(top, top + 6 + ripple(x + layer * 50, 14, 4), slate);
        }
        fill(146, ground, materials::water);
        if (x < 300)
            fill(ground, ground + std::min(20, (300 - x) / 4) + ripple(x, 13, 3), materials::earth);
        if (x < 200) fill(ground - random.integer(0, 2), ground + 3 + ripple(x, 2, 1.5F), moss);
        if (x >= 200 && x < 320) fill(ground, ground + 4, materials::sand);

        const int narrowing = std::max(0, 60 - x) + std::max(0, x - 420);
        const int icicle = std::max(0, ripple(x, 2.3F, 7) + ripple(x, 7, 5) - 4);
        const int roof = (x < 200 ? 184 + x * x / 2500 : 200) + ripple(x, 21, 4) + icicle;
        const int dam = std::max(0, 20 - (x - 335) * (x - 335) / 36);
        const int floor = (x < 335 ? 251 : 260) + ripple(x + 20, 33, 7) + ripple(x, 5, 1.5F) - dam;
        const int pinch = narrowing * narrowing / 70;
        fill(roof + pinch, floor - pinch, materials::air);
        if (x > 30)
            fill(x < 335 ? 245 : 248, floor - pinch, x < 335 ? materials::water : materials::lava);
    }
}

inline void grow_crystals(Sand& sand, Random& random) {
    const MaterialId crystal = sand.materials().find("crystal").value();
    for (const int x : {40, 100, 172}) {
        IVec2 root{x, 226};
        while (sand.materials()[sand.material_at(root)].is_fluid()) ++root.y;
        for (const int lean : {-7, -2, 3, 8}) {
            const IVec2 spike{lean, std::abs(lean) - random.integer(14, 20)};
            paint_line(sand, root, root + spike, {crystal});
            paint_line(sand, root, root + spike * 3 / 4, {crystal, 1});
        }
    }
    // A lantern on a chain.
    paint_line(sand, {226, 200}, {226, 209}, {materials::iron});
    sand.fill({{223, 208}, {7, 9}}, materials::iron);
    sand.fill({{223, 209}, {7, 7}}, sand.materials().find("lantern").value());
}

inline void build_house(Sand& sand) {
    sand.fill({{58, 134}, {94, 8}}, materials::stone);
    sand.fill({{124, 48}, {9, 30}}, materials::stone);
    sand.fill({{62, 84}, {86, 50}}, materials::wood);
    for (int row = 0; row < 40; ++row)
        sand.fill({{104 - row * 4 / 3, 46 + row}, {2 + row * 8 / 3, 1}}, materials::wood);
    for (const IVec2 window :
         {IVec2{72, 92}, {98, 92}, {124, 92}, {72, 114}, {124, 114}, {98, 64}}) {
        sand.fill({window, {15, 13}}, materials::glass);
        sand.fill({window + IVec2{7, 0}, {1, 13}}, materials::wood);
        sand.fill({window + IVec2{0, 6}, {15, 1}}, materials::wood);
    }
    sand.fill({{99, 113}, {13, 21}}, materials::air);
    paint_line(sand, {70, 70}, {104, 44}, {materials::fire, 1});
    paint_line(sand, {104, 44}, {122, 58}, {materials::fire, 1});
    sand.fill({{72, 92}, {15, 13}}, materials::fire);
    sand.fill({{99, 113}, {1, 21}}, materials::fire);
}

inline void build(Sand& sand, Random& random) {
    build_land(sand, random);
    grow_crystals(sand, random);
    build_house(sand);
    // A vein runs from the volcano's vent out of the picture.
    for (int y = 90; y < 200; ++y)
        paint_circle(sand, {414 + (y - 100) * 3 / 4 + ripple(y, 7, 4), y},
                     {materials::lava, (y - 72) / 22});
}

inline void erupt(Sand& sand) {
    if (sand.ticks() % 2 == 0)
        paint_circle(sand, {408, ground_at(408) - 1}, {materials::lava, 3, true});
}

}  // namespace valley
