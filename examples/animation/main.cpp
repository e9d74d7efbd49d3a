// Clips and tweens: dragonflies race with different easings, and a frog hops from pad to pad.

#include "pond.hpp"

#include <loam/console/console.hpp>
#include <loam/devtools/devtools.hpp>
#include <loam/loam.hpp>

using namespace pond;

constexpr auto flutter = Handle<Clip>::of("flutter");
constexpr auto breathe = Handle<Clip>::of("breathe");
constexpr auto hop = Handle<Clip>::of("hop");

struct Frog {};
struct Lane {
    std::string_view name;
    Ease ease;
    Color color;
    float y;
};
constexpr std::array lanes{Lane{"linear", Ease::linear, rgb(0xa8e4f0), 24},
                           Lane{"in_out_cubic", Ease::in_out_cubic, rgb(0xefbf55), 44},
                           Lane{"out_back", Ease::out_back, rgb(0xf79a98), 64},
                           Lane{"out_bounce", Ease::out_bounce, rgb(0xcdb0ff), 84}};

/// A game with an Aseprite sheet gets its clips as handles, and needs none of this.
Result<> add_art(Launch& launch) {
    add_pictures(launch.assets);
    for (const auto& [handle, grid] :
         {std::pair{flutter, ClipGrid{.texture = dragonfly_sheet,
                                      .cell = dragonfly_size,
                                      .count = 3,
                                      .milliseconds = {50},
                                      .playback = playback::ping_pong}},
          {breathe,
           {.texture = frog_sheet, .cell = frog_size, .count = 2, .milliseconds = {300, 200}}},
          {hop,
           {.texture = frog_sheet,
            .cell = frog_size,
            .first = 2,
            .count = 3,
            .milliseconds = {100, 500, 150},
            .playback = playback::once,
            .events = {{2, "land"}}}}}) {
        Result<Clip> clip = clip_of(grid);
        if (!clip) return fail(clip.error());
        launch.assets.add(handle, std::move(*clip));
    }
    return {};
}

/// Relative moves add up, so an arc is a level flight together with a rise and a fall.
Tween leap(float distance) {
    const Tween flight = Tween{}.wait(0.1F).move_by({distance, 0}, 0.5F);
    const Tween rise = flight.together().move_by({0, -22}, 0.25F, Ease::out_quad);
    return rise.together().wait(0.25F).move_by({0, 22}, 0.25F, Ease::in_quad).wait(1.2F);
}

void hop_on(Single<const Transform, Sprite, Animator, Tween, With<Frog>> frog) {
    auto [transform, sprite, animator, tween] = *frog;
    if (animator.finished()) animator.clip = breathe;
    if (!tween.finished()) return;
    if (transform.position.x < pads.front().x + 1) sprite.flip_x = false;
    if (transform.position.x > pads.back().x - 1) sprite.flip_x = true;
    animator.clip = hop;
    tween = leap(sprite.flip_x ? -pad_gap : pad_gap);
}

void make_ripples(EventReader<ClipEvent> events, Query<const Transform> places,
                  Commands& commands) {
    for (const ClipEvent event : events) {
        if (!event.is("land")) continue;
        for (const float delay : {0.0F, 0.25F, 0.5F}) {
            const Tween spread = Tween{}.wait(delay).scale_to({1, 1}, 1.4F, Ease::out_quad);
            commands.spawn(
                Transform{.position = places.find(event.entity)->position, .scale = Vec2(0.3F)},
                Sprite{.texture = ripple, .depth = -2},
                spread.together().fade_to(0, 1.4F, Ease::in_sine).then_destroy());
        }
    }
}

void draw_lanes(const Draw& draw) {
    for (const Lane& lane : lanes) {
        draw.text(lane.name, {88, lane.y},
                  {.size = 8, .color = lane.color, .anchor = {1, 0.5F}, .bold = true});
        for (int moment = 0; moment <= 16; ++moment) {
            const float x = 116 + 150 * eased(lane.ease, static_cast<float>(moment) / 16);
            draw.at_depth(-1).circle({x, lane.y}, 0.9F, lane.color.faded(0.5F));
        }
    }
}

void evening(Scene& scene) {
    scene.use(Animation{});
    scene.spawn(Camera{.size = canvas, .position = canvas / 2.0F});
    scene.spawn(Transform{}, Sprite{.texture = water, .origin = {}, .depth = -3});
    for (const Vec2 place : pads)
        scene.spawn(Transform{place}, Sprite{.texture = lily_pad, .depth = -1});
    scene.spawn(Transform{pads.front()}, Sprite{.origin = {0.5F, 0.85F}}, Animator{breathe},
                Tween{}.wait(0.5F), Frog{});

    for (const Lane& lane : lanes) {
        const Tween there =
            Tween{}.move_by({150, 0}, 1.6F, lane.ease).scale_to({-1, 1}, 0.2F).wait(0.4F);
        const Tween back =
            there.move_by({-150, 0}, 1.6F, lane.ease).scale_to({1, 1}, 0.2F).wait(0.4F);
        scene.spawn(Transform{{116, lane.y}}, Sprite{.tint = lane.color}, Animator{flutter},
                    back.repeated());
    }

    scene.add_system<hop_on>();
    scene.add_system<make_ripples>();
    scene.add_system<draw_lanes>().in(Stage::draw);
}

int main(int argc, char** argv) {
    return run({.title = "Animation",
                .description = "Clips and tweens on a pond.",
                .scenes = {{"evening", evening}},
                .plugins = {console(), devtools()},
                .prepare = add_art},
               argc, argv);
}
