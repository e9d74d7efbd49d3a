// Specks and flashes. The rules send cues, and never learn what becomes of them.

#include "game/systems.hpp"
#include "view/icons.hpp"

namespace atoms {

using namespace loam;

namespace {

struct Speck {
    Vec2 start{};
    Vec2 velocity{};
    Color color{};
    float born = -1;  ///< In seconds.
};

struct Specks {
    std::array<Speck, 256> specks;
    std::uint32_t count = 0;
    Random random;

    void add(const Spray& spray, float now) {
        for (int index = 0; index < spray.count; ++index) {
            const float speed = spray.speed * random.real(0.3F, 1);
            const Vec2 velocity = (random.direction() - Vec2{0, 0.6F}) * speed;
            specks.at(count++ % specks.size()) = {spray.position, velocity, spray.color, now};
        }
    }

    void process(const Draw& draw, CueReader<Spray> sprays, CueReader<Blast> blasts,
                 const Time& time) {
        constexpr float lifetime = 0.55F;
        const float now = seconds_shown(time, draw);
        for (const Spray& spray : sprays) add(spray, now);
        for (const Blast& blast : blasts) add({blast.position, rgb(0xffd873), 60, 190}, now);

        for (const Speck& speck : specks) {
            const float age = now - speck.born;
            if (age < 0 || age >= lifetime) continue;
            const Vec2 place = speck.start + (speck.velocity + Vec2{0, 170 * age}) * age;
            draw.rect({place, {1.3F, 1.3F}}, speck.color.faded(3 * (1 - age / lifetime)));
        }
    }
};

struct Shockwave {
    Vec2 middle{};
    float born = -1;

    void process(const Draw& draw, CueReader<Blast> blasts, const Time& time) {
        const float now = seconds_shown(time, draw);
        for (const Blast& blast : blasts) *this = {blast.position, now};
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
    scene.add_system<Specks>().in(Stage::draw);
    scene.add_system<Shockwave>().in(Stage::draw);
    scene.add_system<Wince>().in(Stage::draw);
}

}  // namespace atoms
