// Flashes. The rules send cues, and never learn what becomes of them.

#include "game/systems.hpp"
#include "view/icons.hpp"

namespace atoms {

using namespace loam;

namespace {

/// The crater, the flying cells and the smoke are the sand's own. This adds what is too brief for
/// it.
void draw_blasts(const Draw& draw, CueReader<Blast> blasts) {
    for (const Blast& blast : blasts) {
        draw.burst({.effect = assets::dust,
                    .position = blast.position,
                    .tint = rgb(0x3a3038),
                    .count = 22,
                    .speed = 2});
        draw.burst({.effect = assets::flames, .position = blast.position});
        draw.burst(spray(blast.position, rgb(0xffd873), 50, 4));
    }
}

/// The picture reddens when the player is hurt, by whatever means.
struct Wince {
    float health = 0;
    float since = -1;

    void process(const Draw& draw, Single<const SandWalker, With<Player>> hero, const Time& time) {
        const float now = seconds_shown(time, draw);
        if (hero->health < health) since = now;
        health = hero->health;
        const float strength = 1 - (now - since) / 0.35F;
        const Draw screen = draw.on(layers::hud);
        if (strength > 0) screen.rect(screen.visible(), rgb(0xe2434f).faded(0.16F * strength));
    }
};

}  // namespace

void add_effects(Scene& scene) {
    scene.add_system<draw_blasts>().in(Stage::draw);
    scene.add_system<Wince>().in(Stage::draw);
}

}  // namespace atoms
