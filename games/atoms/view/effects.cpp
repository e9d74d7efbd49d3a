// Flashes. The rules send cues, and never learn what becomes of them.

#include "game/systems.hpp"
#include "view/icons.hpp"

namespace atoms {

using namespace loam;

namespace {

struct Shockwave {
    Vec2 middle{};
    float born = -1;

    void process(const Draw& draw, CueReader<Blast> blasts, const Time& time) {
        const float now = seconds_shown(time, draw);
        for (const Blast& blast : blasts) {
            *this = {blast.position, now};
            draw.burst(spray(blast.position, rgb(0xffd873), 60, 3.2F));
        }
        const float age = (now - born) / 0.3F;
        if (age < 0 || age >= 1) return;
        const Draw light = draw.blended(Blend::additive);
        const float radius = blast_radius * (0.6F + 1.4F * age * (2 - age));
        light.circle(middle, radius, rgb(0xffc878).faded(0.8F * (1 - age) * (1 - age)));
        light.circle(middle, radius, colors::white.faded(1 - age), {.outline = 2});
    }
};

/// The picture reddens when the player is hurt, by whatever means.
struct Wince {
    float health = 0;
    float since = -1;

    void process(const Draw& draw, Single<const SandWalker> hero, const Time& time) {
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
    scene.add_system<Shockwave>().in(Stage::draw);
    scene.add_system<Wince>().in(Stage::draw);
}

}  // namespace atoms
