#pragma once

// The game that both machines run. It knows nothing of the network.

#include <loam/loam.hpp>
#include <loam/sand/sand_tools.hpp>
#include <loam/sand/sand_world.hpp>
#include <loam/sand_draw/sand_view.hpp>
#include <loam/sim/requests.hpp>

namespace sandpit {

using namespace loam;

constexpr IVec2 size{320, 128};
constexpr Axis2 fly{"fly", keys::wasd, keys::arrows, pad::left_stick};
constexpr Button pour{"pour", Key::space, PadButton::south};
constexpr Button go_back{"go_back", Key::r};
constexpr Button quick_save{"quick_save", Key::f5};
constexpr Button quick_load{"quick_load", Key::f9};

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

/// Every machine runs this for every player, but acts on it only once the tick is confirmed.
inline void use_slots(Each<const Spout> spout, const Input& input, Cues& cues) {
    if (input.get(quick_save, spout->player).pressed) cues.emit(SaveGame{"quick"});
    if (input.get(quick_load, spout->player).pressed) cues.emit(LoadGame{"quick"});
}

inline void drain(Sand& sand) {
    sand.fill({{size.x / 2 - 5, size.y - 1}, {10, 1}}, materials::air);
}

inline void build(Sand& sand) {
    const auto ledges = [&](IVec2 from, IVec2 to, MaterialId material) {
        paint_line(sand, from, to, {material, 2});
        paint_line(sand, {size.x - from.x, from.y}, {size.x - to.x, to.y}, {material, 2});
    };
    ledges({28, 54}, {76, 66}, materials::wood);
    ledges({96, 60}, {140, 72}, materials::wood);
    ledges({134, 88}, {142, 98}, materials::iron);
    ledges({142, 98}, {160, 98}, materials::iron);
    for (int y = 88; y < size.y; ++y) {
        const int width = (y - 88) * 154 / 39;
        sand.fill({{0, y}, {width, 1}}, materials::stone);
        sand.fill({{size.x - width, y}, {width, 1}}, materials::stone);
    }
}

/// It has a new whim for both players every third of a second. A machine keeps its own player's.
inline void play(BotInput& input, const Time& time) {
    Random random(time.tick / 20);
    for (int player = 0; player < 2; ++player) {
        input.set(fly, random.direction(), player);
        if (random.chance(0.6F)) input.hold(pour, player);
    }
}

inline void show(Each<const Transform, const Spout> each, const Sand& sand,
                 const LocalPlayers& local, const Draw& draw) {
    const auto [transform, spout] = *each;
    const Vec2 at = transform.position;
    Color color = sand.materials()[spout.material].color;
    color.a = 255;
    draw.triangle(at + Vec2{-3, 0}, at + Vec2{3, 0}, at + Vec2{0, 5}, color);
    draw.circle(at, 3, color);
    if (local.contains(spout.player)) draw.circle(at, 4.5F, colors::white, {.outline = 0.5F});
}

inline void set_up(Scene& scene) {
    scene.use(SandWorld{.size = size});
    scene.use(SandView{.horizon = 100, .fade = 30, .zenith = rgb(0x1c2250), .haze = rgb(0x6a5a94)});
    for (const Spout spout : {Spout{0, materials::sand}, Spout{1, materials::water}}) {
        const Entity flyer = scene.spawn(Transform{{120 + 80 * spout.player, 28}}, spout);
        scene.spawn(Camera{.size = {224, 126},
                           .bounds = {{}, Vec2(size)},
                           .follow = {.target = flyer, .lag = 0.2F}},
                    PlayerView{spout.player});
    }
    scene.add_system<build>().in(Stage::startup);
    scene.add_system<steer>();
    scene.add_system<use_slots>();
    scene.add_system<drain>();
    scene.add_system<show>().in(Stage::draw);
    scene.set_bot<play>();
}

}  // namespace sandpit
