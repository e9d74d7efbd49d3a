// The developer tools over a small solar system, and a window of the game's own among them.

#include "assets.hpp"

#include <loam/console/console.hpp>
#include <loam/devtools/devtools.hpp>
#include <loam/ecs/prefab.hpp>
#include <loam/loam.hpp>

#include <imgui.h>

using namespace loam;

enum class Spin : std::uint8_t { clockwise, counterclockwise };

// Being plain structs is all that these need to be edited.
struct Orbit {
    Entity around{};
    float radius = 0;
    float seconds = 10;
    float angle = 0;
    Spin spin = Spin::clockwise;
};

struct Sky {
    float pace = 1;
};

/// What assets/orbits.json holds.
struct OrbitStyle {
    bool visible = true;
    Color color{};
    float width = 1;
};

constexpr auto globe = Handle<Shader>::of("globe");
constexpr auto globe_source = R"(vec4 shade(vec4 color, vec2 uv) {
    float reach = 2.0 * distance(quad_point(), vec2(0.5));
    float light = 1.15 - 0.7 * distance(quad_point(), vec2(0.35, 0.3));
    return vec4(color.rgb * light, color.a) * clamp((1.0 - reach) / fwidth(reach), 0.0, 1.0);
})";

void revolve(Query<Entity, Orbit> bodies, Query<Transform> places, const Sky& sky) {
    for (auto [entity, orbit] : bodies) {
        const float turn = tau * sky.pace * Time::dt / std::max(orbit.seconds, 0.1F);
        orbit.angle = std::fmod(orbit.angle + (orbit.spin == Spin::clockwise ? turn : -turn), tau);
        const auto center = places.find(orbit.around);
        if (const auto place = places.find(entity); place && center)
            place->position = center->position + direction(orbit.angle) * orbit.radius;
    }
}

void draw_orbits(Query<const Orbit> orbits, Query<const Transform> places, const Assets& cache,
                 const Draw& draw) {
    const auto& style = cache.data<OrbitStyle>(assets::orbits);
    if (!style.visible) return;
    for (const Orbit& orbit : orbits)
        if (const auto center = places.find(orbit.around))
            draw.at_depth(-1).circle(draw.interpolated(orbit.around, *center).position,
                                     orbit.radius, style.color, {.outline = style.width});
}

void solar_system(Scene& scene) {
    const auto body = [&](const char* name, float size, std::uint32_t color, Orbit orbit) {
        orbit.angle = scene.random().real(0, tau);
        return scene.spawn(Name{name}, Transform{}, orbit,
                           Sprite{.size = Vec2(size), .tint = rgb(color), .shader = globe});
    };
    const Entity sun = body("Sun", 96, 0xffcd75, {});
    body("Cinder", 20, 0xef7d57, {sun, 90, 7});
    const Entity loam = body("Loam", 40, 0x38b764, {sun, 165, 17});
    body("Pebble", 12, 0xa3a8c7, {loam, 38, 3});
    const Entity brine = body("Brine", 54, 0x41a6f6, {sun, 280, 39});
    body("Frost", 14, 0x73eff7, {brine, 46, 4});
    body("Stray", 10, 0xb58cf0, {brine, 64, 7, 0, Spin::counterclockwise});
    const auto& cache = scene.service<const Assets>();
    cache.get(assets::prefabs::station).spawn(scene.world(), Transform{{-250, -130}, 0.4F});
    for (int star = 0; star < 150; ++star) {
        const Vec2 place{scene.random().real(-450, 850), scene.random().real(-360, 360)};
        scene.spawn(Transform{place},
                    Sprite{.size = {2, 2},
                           .tint = colors::white.faded(scene.random().real(0.1F, 0.6F)),
                           .depth = -2});
    }

    scene.spawn(Name{"Camera"},
                Camera{.size = {1280, 720}, .position = {190, 0}, .scaling = Scaling::expand});
    scene.insert_resource(Sky{});
    scene.add_system<revolve>();
    scene.add_system<draw_orbits>().in(Stage::draw);
}

// It reads the state as it likes, and changes it only by commands, so recordings stay exact.
void sky_window(App& app, Devtools& tools) {
    const World& world = app.simulation().world();
    ImGui::SetNextWindowPos({8, 8}, ImGuiCond_FirstUseEver);
    ImGui::SetNextWindowSize({200, 88}, ImGuiCond_FirstUseEver);
    if (ImGui::Begin("Sky")) {
        if (float pace = world.resource<Sky>().pace; ImGui::SliderFloat("Pace", &pace, 0, 8))
            tools.edit(SetField{.type = "Sky", .path = "pace", .json = to_json(pace)});
        if (ImGui::Button("Find home"))
            for (const Entity home : world.named("Loam")) tools.select(home);
    }
    ImGui::End();
}

int main(int argc, char** argv) {
    const auto add_shader = [](Launch& launch) -> Result<> {
        launch.assets.add(globe, {globe_source});
        return {};
    };
    return run({.title = "Inspector",
                .description = "The developer tools. F1 hides them, and Ctrl+click picks a planet.",
                .scenes = {{"solar system", solar_system}},
                .plugins = {console(), devtools({.windows = sky_window, .open = true})},
                .prepare = add_shader},
               argc, argv);
}
