// 100,000 moving sprites, sorted by y, and what each phase of drawing them costs.

#include "moths.hpp"

#include <loam/console/console.hpp>
#include <loam/devtools/devtools.hpp>
#include <loam/loam.hpp>

using namespace swarm;

constexpr Axis2 pan{"pan", keys::wasd, keys::arrows, pad::left_stick};
constexpr Axis zoom{"zoom", Opposites{Key::q, Key::e}, wheel::vertical};
constexpr auto glow = Handle<Shader>::of("glow");
constexpr auto glow_source = R"(vec4 shade(vec4 color, vec2 uv) {
    float reach = 2.0 * distance(quad_point(), vec2(0.5));
    return color * smoothstep(0.0, 1.0, 1.0 - reach) * 0.09 / (0.02 + reach);
})";

void move_moths(Each<Transform, Sprite, Orbit> moth) {
    std::apply(fly, *moth);
}

void steer_camera(Single<Camera> camera, const Input& input) {
    camera->position += input[pan] * (500 * Time::dt / camera->zoom);
    camera->zoom = glm::clamp(camera->zoom * (1 + 0.04F * input[zoom]), 0.5F, 12.0F);
}

void take_a_tour(BotInput& input, const Time& time) {
    input.set(zoom, 0.3F * loam::sin(static_cast<float>(time.seconds())));
}

void draw_lamp_and_hud(Query<const Orbit> moths, const Draw& draw) {
    draw.on(air).at_depth(1e6).blended(Blend::additive).shaded(glow).circle({}, 420, rgb(0xffc880));

    const RenderStats& stats = draw.stats();
    const bool measured = stats.draw_calls > 0;  // The figures are those of the frame before.
    const Draw hud = draw.on(layers::overlay);
    const TextStyle label{.size = 14, .color = rgb(0xb8b0d8)};
    hud.rect({{16, 16}, {252, 172}}, night.faded(0.9F), {.corner_radius = 10});
    hud.text(ShortText("{} moths", moths.count()), {30, 26}, {.size = 20, .bold = true});
    hud.text(measured ? ShortText("{} quads, {} draw calls", stats.quads, stats.draw_calls)
                      : ShortText("first frame: no times yet"),
             {30, 52}, label);
    const std::array names{"submit", "sort", "build", "upload", "draw"};
    const std::array times{stats.submit, stats.sort, stats.build, stats.upload, stats.draw};
    for (std::size_t i = 0; i < names.size(); ++i) {
        const float y = 78 + 20 * static_cast<float>(i);
        const auto bar = static_cast<float>(std::min(2 + times[i] * 40, 80.0));
        hud.text(names[i], {30, y}, label);
        hud.rect({{90, y + 5}, {bar, 8}}, rgb(0xffcd75), {.corner_radius = 2});
        hud.text(measured ? ShortText("{:.2f} ms", times[i]) : ShortText("– ms"), {254, y},
                 {.size = 14, .anchor = {1, 0}});
    }
}

int main(int argc, char** argv) {
    int count = 100'000;
    const auto lamp = [&](Scene& scene) {
        spawn_moths(scene.world(), scene.random(), count);
        scene.add_system<move_moths>().parallel();
        scene.add_system<steer_camera>();
        scene.add_system<draw_lamp_and_hud>().in(Stage::draw);
        scene.set_bot<take_a_tour>();
    };
    const auto add_art = [](Launch& launch) -> Result<> {
        launch.assets.add(moth_sheet, draw_moth_sheet());
        launch.assets.add(glow, {glow_source});
        return {};
    };
    return run({.title = "Swarm",
                .description = "Moths round a lamp. WASD pans, and Q, E or the wheel zooms.",
                .scenes = {{"lamp", lamp}},
                .actions = {pan, zoom},
                .plugins = {console(), devtools()},
                .options = {{"--count", &count, "how many moths", {}, 0, 2'000'000}},
                .prepare = add_art},
               argc, argv);
}
