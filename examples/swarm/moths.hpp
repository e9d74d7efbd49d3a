#pragma once

// Moths that circle a lamp. loam-bench draws this same scene.

#include <loam/core/trig.hpp>
#include <loam/gfx/renderer.hpp>
#include <loam/sim/scene.hpp>

namespace swarm {

using namespace loam;

inline constexpr auto moth_sheet = Handle<Texture>::of("moth");
inline constexpr Layer air{.name = "air", .sort = Sort::y};
inline constexpr Color night = rgb(0x0d0b21);

inline Texture draw_moth_sheet() {
    constexpr std::string_view art = "##...##.#...#...#.#...#...#."
                                     "###o###.##o##...#o#...##o##."
                                     ".##o##..##o##...#o#...##o##."
                                     ".++o++...+o+.....o.....+o+.."
                                     ".+...+...+.+...........+.+..";
    constexpr std::array shades{colors::transparent, rgb(0xffffff), rgb(0xd0c0e0), rgb(0x9080a8)};
    Image image({28, 5});
    for (std::size_t i = 0; i < art.size(); ++i)
        image.pixels()[i] = shades[std::string_view(".#+o").find(art[i])];
    return {image};
}

/// Each moth flies an ellipse. Wider ones are turned further, and where they crowd, arms appear.
struct Orbit {
    Vec2 major, minor;
    float angle, speed;  ///< Radians, and radians a second.
    Color color;
};

inline void fly(Transform& transform, Sprite& sprite, Orbit& orbit) {
    orbit.angle += orbit.speed * Time::dt - (orbit.angle > tau ? tau : 0);
    const Vec2 along = direction(orbit.angle);
    transform.position = orbit.major * along.x + orbit.minor * along.y;
    sprite.region = {{static_cast<int>(orbit.angle / orbit.speed * 12) % 4 * 7, 0}, {7, 5}};
    // They shine in the arms, and the few large ones everywhere.
    const float in_arm = 0.5F - along.x * along.y;
    sprite.tint =
        lerp(night, orbit.color, transform.scale.x - 0.8F + 0.9F * in_arm * in_arm * in_arm);
}

inline void spawn_moths(World& world, Random& random, int count) {
    constexpr std::array ramp{rgb(0xfff6d8), rgb(0xffcd75), rgb(0xff8560), rgb(0xe8509c),
                              rgb(0x8a6cff), rgb(0x41a6f6), rgb(0x48f0d0), rgb(0x48f0d0)};
    add_layer(world, air);
    world.spawn(Camera{.size = {1280, 720}, .scaling = Scaling::expand, .background = night});
    for (int i = 0; i < count; ++i) {
        const float reach = std::sqrt(random.unit());
        const float radius = 20 + 903 * reach;
        const Vec2 axis = direction(radius / 110 + random.real(-0.4F, 0.4F));
        const float hue = reach * 6 + random.real(0, 0.9F);
        const auto shade = static_cast<std::size_t>(hue);
        Orbit orbit{.major = radius * axis * Vec2{1, 0.7F},
                    .minor = radius * 0.8F * Vec2{-axis.y, axis.x * 0.7F},
                    .angle = random.real(0, tau),
                    .speed = random.real(30, 60) / radius,
                    .color = lerp(ramp[shade], ramp[shade + 1], glm::fract(hue))};
        Transform transform{.scale = Vec2(random.chance(0.004F) ? 2 : 1)};
        Sprite sprite{.texture = moth_sheet, .layer = air};
        fly(transform, sprite, orbit);
        world.spawn(transform, sprite, orbit);
    }
}

}  // namespace swarm
