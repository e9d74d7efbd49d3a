// Warnings, shots, flares, numbers and the ring.

#include "game/systems.hpp"
#include "view/ground_pen.hpp"
#include "view/hud_pen.hpp"
#include "view/style.hpp"

#include <loam/gfx/easing.hpp>
#include <loam/gfx/light.hpp>

namespace descent {

using namespace loam;

namespace {

/// The blow falls when the fill reaches the outline.
void draw_hazards(Query<const Hazard> hazards, const Projection& view, const Draw& draw) {
    const GroundPen pen{draw.on(layer::signs), view};
    for (const Hazard& hazard : hazards) {
        if (!hazard.timer.running()) continue;
        const float progress = hazard.timer.progress();
        const Color pale = ink::danger.faded(0.14F);
        const Color strong = ink::danger.faded(0.4F);
        if (hazard.from != hazard.to) {
            pen.lane(hazard.from, hazard.to, hazard.radius, ink::danger.faded(0.25F), pale);
            pen.lane(hazard.from, lerp(hazard.from, hazard.to, progress), hazard.radius, pale,
                     strong);
            continue;
        }
        const Color rim = ink::danger.faded(0.75F);
        pen.disc(hazard.from, hazard.radius * progress, pale, strong);
        pen.band(hazard.from, {hazard.radius - 0.05F, hazard.radius, rim, rim});
    }
}

void draw_orb(const Draw& draw, Vec2 point, float radius, Color color) {
    const Draw pen = draw.on(layer::air);
    pen.blended(Blend::additive).circle(point, radius * 2, color.faded(0.22F));
    pen.circle(point, radius + 0.7F, ink::dark);
    pen.circle(point, radius, color);
    pen.circle(point, radius * 0.55F, colors::white);
}

/// Whatever throws something lets it swell first.
void draw_gatherings(
    Query<const Kind, const Transform, const Monster, const Body, const Hazard> monsters,
    const Projection& view, const Content& content, const Draw& draw) {
    for (const auto [kind, transform, monster, body, hazard] : monsters) {
        if (monster.phase != Phase::winding || hazard.timer.running()) continue;
        const Color color = content[kind].color;
        const float progress = monster.timer.progress();
        const Vec2 point = view.to_picture(transform.position + body.facing * 0.35F) + hand_height;
        draw_orb(draw, point, 0.5F + 2.3F * progress, color);
        draw.on(layer::air)
            .circle(point, lerp(13.0F, 3.0F, progress), color.faded(progress), {.outline = 0.8F});
        draw.light({.color = color, .radius = 3, .intensity = 0.6F * progress}, transform);
    }
}

void draw_alarms(Query<const Transform, const Monster> monsters, const Sight& sight,
                 const Projection& view, const Draw& draw) {
    for (const auto [transform, monster] : monsters) {
        const bool wakes = monster.phase == Phase::resting && monster.attacks_made == 0;
        if (!wakes || sight.at(transform.position) != Seen::now) continue;
        const float hop = 20 + 4 * eased(Ease::out_back, monster.timer.progress() * 2);
        draw.on(layer::air)
            .text("!", view.to_picture(transform.position) - Vec2{0, hop},
                  {.size = 9 * HudPen(draw).zoom(),
                   .color = ink::danger,
                   .anchor = {0.5F, 0.5F},
                   .bold = true,
                   .outline = ink::dark});
    }
}

void draw_shots(Query<Entity, const Transform, const Shot> shots, const Sight& sight,
                const Projection& view, const Draw& draw) {
    constexpr float barrel = 0.5F;
    for (const auto [entity, transform, shot] : shots) {
        if (sight.at(transform.position) != Seen::now) continue;
        const Vec2 ground = draw.interpolated(entity, transform).position;
        if (shot.hostile) {
            draw_orb(draw, view.to_picture(ground) + hand_height, 2.6F, shot.color);
            draw.light({.color = shot.color, .radius = 1.6F, .intensity = 0.45F, .shadows = false},
                       {ground});
        } else if (shot.flown > barrel) {
            const float trail = std::min(length(shot.velocity) * 0.04F, shot.flown - barrel);
            const Vec2 back = normalized(shot.velocity) * -trail;
            const Vec2 tip = view.to_picture(ground) + hand_height;
            const Draw pen = draw.on(layer::air).blended(Blend::additive);
            pen.line(tip, tip + view.to_picture(back), shot.color.faded(0.5F),
                     shot.critical ? 3 : 1.8F);
            pen.line(tip, tip + view.to_picture(back * 0.45F), colors::white, 1);
        }
    }
}

void draw_flares(Query<const Transform, const Flare, const Timer> flares, const Projection& view,
                 const Draw& draw) {
    for (const auto [transform, flare, timer] : flares) {
        const float grown = eased(Ease::out_cubic, timer.progress() + 0.1F);
        const float left = 1 - timer.progress();
        const Color clear = flare.color.faded(0);
        GroundPen pen{draw.on(layer::signs).blended(Blend::additive), view};
        if (flare.shape == Flare::Shape::slash) {
            pen.lift = hand_height * 0.7F;
            pen.band(transform.position,
                     {flare.radius * 0.45F, flare.radius * 0.95F, clear,
                      flare.color.faded(left * 1.3F), transform.rotation - flare.sweep / 2,
                      flare.sweep * std::min(timer.progress() * 3 + 0.3F, 1.0F), true});
            continue;
        }
        const float radius = flare.radius * grown;
        pen.band(transform.position,
                 {radius * 0.7F, radius, clear, flare.color.faded(left * 0.8F)});
        const bool blasts = flare.shape == Flare::Shape::blast;
        if (blasts) pen.disc(transform.position, radius, colors::white.faded(left * left), clear);
        draw.light({.color = flare.color,
                    .radius = flare.radius * 2.5F,
                    .intensity = left * (blasts ? 1.8F : 0.4F)},
                   transform);
    }
}

void draw_numbers(Query<const Transform, const Number, const Timer> numbers, const Sight& sight,
                  const Projection& view, const Draw& draw) {
    const HudPen hud(draw);
    const float unit = hud.zoom() / draw.view().pose().zoom;
    for (const auto [transform, number, timer] : numbers) {
        if (sight.at(transform.position) != Seen::now) continue;
        const float risen = 22 + 14 * eased(Ease::out_cubic, timer.progress());
        const float opacity = 4 * (1 - timer.progress());
        draw.on(layer::air)
            .at_depth(1)
            .text(ShortText("{}", number.value),
                  view.to_picture(transform.position) - Vec2{0, risen},
                  {.size = hud.readable(number.large ? 7.5F : 5.5F) * unit,
                   .color = number.color.faded(opacity),
                   .anchor = {0.5F, 0.5F},
                   .bold = true,
                   .outline = ink::dark.faded(opacity)});
    }
}

void draw_ring(const Ring& ring, const Sight& sight, const Projection& view, const Draw& draw) {
    constexpr int segments = 8;
    constexpr int waves = 3;
    constexpr float radius = Ring::radius;
    if (sight.at(ring.position) == Seen::never) return;
    const auto seconds = static_cast<float>(draw.seconds());
    const Color clear = ink::ring.faded(0);

    const GroundPen plate{draw.on(layer::marks).at_depth(1.5F), view};
    plate.disc(ring.position, radius + 0.08F, rgb(0x16323c).faded(0.7F), rgb(0x0c1820).faded(0.9F));
    plate.band(ring.position, {radius - 0.06F, radius, ink::ring, ink::ring});
    plate.disc(ring.position, radius * (0.35F + 0.65F * ring.charge), ink::ring.faded(0.7F), clear);
    for (int segment = 0; segment < segments; ++segment) {
        const float start = tau * static_cast<float>(segment) / segments + seconds * 0.5F;
        plate.band(ring.position,
                   {radius * 0.56F, radius * 0.64F, ink::ring, ink::ring, start, 0.45F});
    }
    if (ring.charge > 0)
        plate.band(ring.position, {radius * 0.74F, radius * 0.9F, colors::white, colors::white,
                                   -0.75F * pi, tau * ring.charge});

    for (int wave = 0; wave < waves; ++wave) {
        const float rise = glm::fract(seconds * 0.45F + static_cast<float>(wave) / waves);
        const Color color = ink::ring.faded((1 - rise) * (0.25F + 0.5F * ring.charge));
        GroundPen{draw.on(layer::air).blended(Blend::additive), view, {0, -26 * rise}}.band(
            ring.position, {radius - 0.2F, radius, clear, color});
    }
    draw.light({.color = ink::ring, .radius = 5, .intensity = 0.7F + ring.charge}, {ring.position});
}

}  // namespace

void add_effects(Scene& scene) {
    scene.add_system<draw_ring>().in(Stage::draw);
    scene.add_system<draw_hazards>().in(Stage::draw);
    scene.add_system<draw_gatherings>().in(Stage::draw);
    scene.add_system<draw_alarms>().in(Stage::draw);
    scene.add_system<draw_shots>().in(Stage::draw);
    scene.add_system<draw_flares>().in(Stage::draw);
    scene.add_system<draw_numbers>().in(Stage::draw);
}

}  // namespace descent
