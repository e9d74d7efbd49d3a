// A house burns, lava meets a lake, and crystals light a cave.

#include "valley.hpp"

#include <loam/console/console.hpp>
#include <loam/devtools/devtools.hpp>
#include <loam/loam.hpp>
#include <loam/sand/sand_world.hpp>
#include <loam/sand_draw/sand_view.hpp>

using namespace valley;

constexpr Axis2 pan{"pan", keys::wasd, keys::arrows, pad::left_stick};
constexpr Axis zoom{"zoom", Opposites{Key::q, Key::e}, wheel::vertical};
constexpr Button heat{"heat", Key::h};
constexpr Button ignite{"ignite", MouseButton::left};
constexpr auto rules = Handle<Materials>::of("valley.materials");

void steer(Single<Camera> camera, SandView& view, Sand& sand, const Input& input) {
    camera->position += input[pan] * (300 * Time::dt / camera->zoom);
    camera->zoom = glm::clamp(camera->zoom * (1 + 0.04F * input[zoom]), 1.0F, 8.0F);
    if (input[heat].pressed) view.heat = !view.heat;
    if (input[ignite].held)
        paint_circle(sand, cell_at(input.pointer()), {materials::fire, 3, true});
}

void set_up(Scene& scene) {
    const Vec2 size(world_size);
    scene.use(SandWorld{.size = world_size, .materials = rules});
    scene.use(SandView{.horizon = 150,
                       .fade = 20,
                       .zenith = rgb(0x1c2250),
                       .haze = rgb(0x9a6488),
                       .ambient = 0.4F,
                       .sun = rgb(0x5c4a52)});
    scene.spawn(Camera{.size = size, .position = size / 2.0F, .bounds = {{}, size}});
    scene.spawn(Transform{{226, 212}}, SandLamp{.radius = 84});
    scene.add_system<build>().in(Stage::startup);
    scene.add_system<erupt>();
    scene.add_system<steer>();
}

int main(int argc, char** argv) {
    const auto add_rules = [](Launch& launch) {
        return Materials::parse(own_materials, "valley.materials").map([&](Materials parsed) {
            launch.assets.add(rules, std::move(parsed));
        });
    };
    return run(
        {.title = "Sand",
         .description = "WASD pans, the wheel zooms, H shows heat and a click lights a fire.",
         .scenes = {{"valley", set_up}},
         .actions = {pan, zoom, heat, ignite},
         .plugins = {console(), devtools()},
         .prepare = add_rules},
        argc, argv);
}
