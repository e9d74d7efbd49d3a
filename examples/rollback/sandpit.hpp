#pragma once

// The game that both peers run. It knows nothing of the network.

#include <loam/loam.hpp>
#include <loam/sand/sand_tools.hpp>
#include <loam/sand/sand_world.hpp>

namespace sandpit {

using namespace loam;

constexpr IVec2 size{128, 128};
constexpr Axis2 fly{"fly", keys::wasd, keys::arrows, pad::left_stick};
constexpr Button pour{"pour", Key::space, PadButton::south};

struct Spout {
    int player = 0;
    MaterialId material = materials::sand;
};

inline void steer(Each<Transform, const Spout> each, const Input& input, Sand& sand) {
    auto [transform, spout] = *each;
    transform.position += input.get(fly, spout.player) * (70 * Time::dt);
    transform.position = glm::clamp(transform.position, Vec2{6}, Vec2{size.x - 6, 40});
    if (input.get(pour, spout.player).held)
        paint_circle(sand, cell_at(transform.position) + IVec2{0, 5}, {spout.material, 1, true});
}

inline void drain(Sand& sand) {
    sand.fill({{size.x / 2 - 5, size.y - 1}, {10, 1}}, materials::air);
}

inline void build(Sand& sand) {
    const auto ledge = [&](IVec2 from, IVec2 to, MaterialId material) {
        paint_line(sand, from, to, {material, 2});
    };
    ledge({14, 56}, {46, 66}, materials::wood);
    ledge({116, 60}, {80, 74}, materials::wood);
    ledge({48, 88}, {54, 96}, materials::iron);
    ledge({54, 96}, {74, 96}, materials::iron);
    ledge({74, 96}, {80, 88}, materials::iron);
    for (int y = 96; y < size.y; ++y) {
        const int width = (y - 96) * 58 / 31;
        sand.fill({{0, y}, {width, 1}}, materials::stone);
        sand.fill({{size.x - width, y}, {width, 1}}, materials::stone);
    }
}

inline void set_up(Scene& scene) {
    scene.use(SandWorld{.size = size});
    scene.spawn(Transform{{36, 20}}, Spout{0, materials::sand});
    scene.spawn(Transform{{92, 20}}, Spout{1, materials::water});
    scene.add_system<build>().in(Stage::startup);
    scene.add_system<steer>();
    scene.add_system<drain>();
}

}  // namespace sandpit
