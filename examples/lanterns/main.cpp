// Light and particles. The game is the same in all four projections; only one resource changes.

#include "assets.hpp"
#include "ruin.hpp"

#include <loam/console/console.hpp>
#include <loam/devtools/devtools.hpp>
#include <loam/gfx/light.hpp>
#include <loam/gfx/particles.hpp>
#include <loam/sim/solids.hpp>

using namespace ruin;

constexpr Axis2 walk{"walk", keys::wasd, keys::arrows, pad::left_stick};
constexpr Button change_view{"change_view", Key::tab};
constexpr Button strike{"strike", Key::space};

constexpr std::array view_names{"top-down", "isometric", "staggered", "hexagonal"};
const std::array views{Projection::top_down({24, 20}, 14), Projection::isometric(36),
                       Projection{ViewKind::staggered, {32, 28}, 14},
                       Projection{ViewKind::hexagonal, {26, 26}, 13, {.side = 13}}};

struct Watchman {};
struct Wisp {
    Vec2 home{};
};

void steer(Single<Transform, With<Watchman>> watchman, Projection& view, const Input& input,
           Cues& cues) {
    // The keys mean directions in the picture, whichever way the ground lies in it.
    const Vec2 step = input[walk] * 70.0F * Time::dt;
    const Vec2 ahead = view.to_picture(watchman->position) + step;
    if (step != Vec2{}) {
        const Vec2 way = view.view == ViewKind::isometric ? view.to_ground(step) : step;
        watchman->rotation += 0.2F * sin(loam::atan2(way.y, way.x) - watchman->rotation);
        if (at(view.cell_at(ahead + 4.0F * step)) != '#')
            watchman->position = view.to_ground(ahead);
    }
    if (input[strike].pressed) cues.emit(Burst{assets::sparks, watchman->position});
    if (input[change_view].pressed) {
        view = views[(static_cast<std::size_t>(view.view) + 1) % views.size()];
        watchman->teleport(watchman->position);
    }
}

void drift(Each<Transform, const Wisp> each, const Time& time) {
    auto [transform, wisp] = *each;
    transform.position =
        wisp.home + 0.6F * direction(static_cast<float>(time.seconds()) + wisp.home.x);
}

void pace(BotInput& input, const Time& time) {
    input.set(walk, direction(static_cast<float>(time.seconds()) * 1.2F) * 0.6F);
    if (time.step % 120 == 60) input.hold(strike);
}

void draw_figures(Single<Entity, const Transform, With<Watchman>> watchman, const Projection& view,
                  const Draw& draw) {
    const auto [entity, transform] = *watchman;
    draw_watchman(draw, view.to_picture(draw.interpolated(entity, transform).position));
    const Draw hud = draw.on(layers::hud);
    hud.rect({{4, 4}, {286, 19}}, rgb(0x10121c).faded(0.85F), {.corner_radius = 5});
    hud.text(ShortText("{}  ·  Tab: next view  ·  WASD: walk  ·  Space: sparks",
                       view_names[static_cast<std::size_t>(view.view)]),
             {10, 8}, {.size = 9, .color = rgb(0xd8d0c0)});
}

void show_walls(const World& /*world*/, SolidVisitor visit) {
    const auto read = [](IVec2 cell) { return at(cell) == '#' ? SolidCell::wall() : SolidCell{}; };
    visit(SolidsFrom({.size = ruin::size}, read), {});
}

void night(Scene& scene, const Projection& view) {
    scene.insert_resource(view);
    scene.use(Lighting{.ambient = rgb(0x38446c)});
    add_solid_source(scene, show_walls);
    add_layer(scene, standing);
    add_layer(scene, {.name = "air", .order = 2});
    add_layer(scene, {.name = "glow", .order = 600});  // Over the light.

    const Light fire{.color = rgb(0xffa850), .radius = 8, .intensity = 1.6F, .flicker = 0.25F};
    for (int y = 0; y < ruin::size.y; ++y) {
        for (int x = 0; x < ruin::size.x; ++x) {
            if (at({x, y}) != 'o') continue;
            scene.spawn(Transform{Vec2(x, y) + 0.5F}, fire, Emitter{assets::flame});
            scene.spawn(Transform{Vec2(x, y) + 0.5F}, Emitter{assets::sparks});
        }
    }
    for (const auto& [home, color] :
         {std::pair(Vec2{14, 2.5}, rgb(0x50d8ff)), std::pair(Vec2{3.8F, 8.5}, rgb(0xc878ff))})
        scene.spawn(Transform{home}, Wisp{home},
                    Light{.color = color, .radius = 5, .intensity = 1.4F},
                    Emitter{.effect = assets::wisp, .tint = color});
    scene.spawn(Emitter{assets::rain});

    const Entity watchman =
        scene.spawn(Transform{{8.5F, 9.5F}, 2.4F}, Watchman{},
                    Light{.color = rgb(0xe0f0ff), .radius = 10, .intensity = 1.2F, .cone = 1.1F});
    scene.spawn(Camera{.size = {540, 304},
                       .scaling = Scaling::expand,
                       .background = rgb(0x4c5448),
                       .follow = {.target = watchman, .offset = {0, -44}, .lag = 0.2F}});
    scene.add_system<steer>();
    scene.add_system<drift>();
    scene.add_system<draw_ruin>().in(Stage::draw);
    scene.add_system<draw_figures>().in(Stage::draw);
    scene.set_bot<pace>();
}

int main(int argc, char** argv) {
    int view = 1;
    return run({.title = "Lanterns",
                .description = "A ruin at night. Tab changes the projection.",
                .scenes = {{"night", [&](Scene& scene) { night(scene, views[view]); }}},
                .actions = {walk, change_view, strike},
                .plugins = {console(), devtools()},
                .options = {{"--view", &view, "the first projection", {}, 0, 3}}},
               argc, argv);
}
