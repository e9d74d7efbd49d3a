// Dust, sparkles and petals. The rules send cues, and never learn what becomes of them.

#include "game/state.hpp"
#include "game/systems.hpp"
#include "view/look.hpp"
#include "view/palette.hpp"

#include <loam/assets/assets.hpp>
#include <loam/gfx/draw.hpp>
#include <loam/gfx/particles.hpp>

namespace sokoban {

using namespace loam;

namespace {

constexpr auto dust = Handle<ParticleEffect>::of("dust");
constexpr auto sparkle = Handle<ParticleEffect>::of("sparkle");

/// It slows down while it runs through the strip's frames.
ParticleEffect mote_of(const sheet::Strip& strip, const Layer& layer, ParticleEffect effect) {
    for (int frame = 0; frame < strip.frames; ++frame)
        effect.frames.push_back({strip[frame].picture, strip[frame].region});
    effect.burst = 1;
    effect.lifetime = {0.45F, 0.45F};
    effect.drag = 4;
    effect.layer = layer.name;
    effect.depth = 3;
    return effect;
}

void raise_motes(const Draw& draw, CueReader<Pushed> pushes, CueReader<Bloomed> blooms) {
    for (const Pushed push : pushes) {
        const Vec2 ahead = offset(push.direction);
        for (const Vec2 aside : {Vec2{ahead.y, ahead.x}, -Vec2{ahead.y, ahead.x}})
            draw.burst({dust, foot_of(push.from) + Vec2{0, -5.5F} + 5.0F * (ahead + aside),
                        loam::atan2(aside.y, aside.x)});
    }
    for (const Bloomed bloom : blooms)
        for (const float spoke : {0.0F, 1.0F, 2.0F, 3.0F, 4.0F, 5.0F})
            draw.burst({sparkle, foot_of(bloom.cell) + Vec2{0, -12.5F}, spoke * tau / 6});
}

// On a large board the gardener is a speck, so rings point the way until the first move.
void draw_beacon(const Draw& draw, Single<const Transform, With<Player>> hero,
                 const GameState& game, const Time& time) {
    const Vec2 view = draw.view().visible().size;
    const float height = std::min(view.x, view.y);
    if (game.moves() > 0 || height < 24 * sheet::tile) return;
    const float nearness = glm::fract(seconds_of(time.tick, draw));
    draw.on(sky).circle(hero->position - Vec2{0, 10}, lerp(height / 12, 12.0F, nearness),
                        palette::rose[1].faded(3 * nearness), {.outline = height / 180});
}

// Each petal's flight is a function of the time since the win, so there is nothing to keep.
void draw_petals(const Draw& draw, const GameState& game) {
    if (!game.solved) return;
    const Rect view = draw.view().visible();
    const float scale = std::max(std::min(view.size.x, view.size.y) / 180, 1.0F);
    const float seconds = seconds_of(game.ticks_solved, draw);

    Random random(game.level, "petals");
    for (int index = 0; index < 160; ++index) {
        const float age = seconds - random.real(0.2F, 0.7F);
        const float side = index % 2 == 0 ? -1 : 1;
        const Vec2 thrown{random.real(0.02F, 0.55F), random.real(0.3F, 1.25F)};
        const float fall = random.real(0.14F, 0.24F);
        const float spin = random.real(3, 7);
        if (age < 0) continue;

        // Thrown up from a lower corner, slowed by the air, and then adrift.
        const float flight = 1 - 1 / ((1 + 3 * age) * (1 + 3 * age));
        const Vec2 place{0.5F + side * (0.52F - thrown.x * flight) + 0.008F * sin(spin * age),
                         1.02F - thrown.y * flight + fall * age};
        draw.sprite(sprite_of(sheet::petals[index % sheet::petals.frames], sky),
                    {.position = view.position + view.size * place,
                     .rotation = side * spin * age,
                     .scale = {scale, scale}});
    }
}

}  // namespace

void add_particle_effects(Assets& cache) {
    cache.add(dust, mote_of(sheet::dust, ground, {.speed = {10, 24}, .spread = 0, .rise = {7, 7}}));
    cache.add(sparkle, mote_of(sheet::sparkle, sky, {.speed = {53, 81}, .spread = 1}));
}

void add_effects(Scene& scene) {
    scene.add_system<raise_motes>().in(Stage::draw);
    scene.add_system<draw_beacon>().in(Stage::draw);
    scene.add_system<draw_petals>().in(Stage::draw);
}

}  // namespace sokoban
