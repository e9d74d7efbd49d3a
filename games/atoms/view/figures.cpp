// All that is in the world but is not made of cells.

#include "game/creatures.hpp"
#include "game/systems.hpp"
#include "view/icons.hpp"

#include <loam/core/trig.hpp>

namespace atoms {

using namespace loam;

namespace {

constexpr Color ink = rgb(0x15121e);
constexpr Color portal = rgb(0x8fe8ff);
constexpr Color sealed = rgb(0xb874ff);

void draw_glow(const Draw& draw, Vec2 middle, float radius, Color color) {
    for (const float share : {1.0F, 0.8F, 0.6F})
        draw.blended(Blend::additive).circle(middle, radius * share, color.faded(0.05F));
}

void draw_face(const Draw& draw, Single<const Player, const Transform, const SandWalker> hero,
               const Time& time) {
    const auto [player, transform, walker] = *hero;
    // It goes with the cells, which are not interpolated.
    const Vec2 middle = glm::floor(transform.position);
    const Vec2 gaze = glm::round(player.aim * Vec2{1.4F, 1});
    const bool is_shut = walker.harm > 0 || time.step % 200 < 7;
    for (const float side : {-3.0F, 1.0F}) {
        const Vec2 eye = middle + gaze + Vec2{side, -3};
        if (is_shut) {
            draw.rect({eye + Vec2{0, 2}, {3, 1}}, ink);
            continue;
        }
        draw.rect({eye, {3, 4}}, colors::white);
        draw.rect({eye + Vec2{player.aim.x < 0 ? 0 : 1, 1 + gaze.y}, {2, 2}}, ink);
    }
}

void draw_aim(const Draw& draw, Single<const Player, const Transform> hero, const Time& time) {
    const auto [player, transform] = *hero;
    const Vec2 middle = glm::floor(transform.position) + 0.5F;
    if (!player.digging) {
        for (const float reach : {13.0F, 17.0F, 21.0F})
            draw.circle(middle + player.aim * reach, 0.7F, colors::white.faded(1 - reach / 30));
        return;
    }
    const Vec2 way = rotated(player.aim, 0.7F * sin(30 * seconds_shown(time, draw)));
    const Vec2 head = middle + way * 12.0F;
    const Vec2 across{-way.y, way.x};
    draw.line(middle + way * 5.0F, head, rgb(0xc9955a), 1.4F);
    for (const float side : {-4.5F, 4.5F})
        draw.line(head, head + across * side - way * 1.8F, rgb(0xd5deea), 1.5F);
}

void draw_propeller(const Draw& draw, Single<const Player, const Transform> hero,
                    const Time& time) {
    const auto [player, transform] = *hero;
    if (player.stock(Item::propeller) == 0) return;
    const Vec2 crown = glm::floor(transform.position) + Vec2{0.5F, -player_radius};
    const float blade = player.flying ? 2 + 6 * std::abs(sin(40 * seconds_shown(time, draw))) : 4;
    draw.rect({crown + Vec2{-2.5F, -1}, {5, 2}}, rgb(0xe2434f));
    draw.rect({crown + Vec2{-0.5F, -3}, {1, 2}}, ink);
    draw.rect({crown + Vec2{-blade, -4}, {2 * blade, 1}}, rgb(0xd5deea));
    if (!player.flying) return;
    const float left = 1 - static_cast<float>(player.steps_flown) / propeller_steps;
    draw.rect({crown + Vec2{-6, -8}, {12 * left, 1.5F}}, portal);
}

void draw_boomerangs(const Draw& draw, Query<Entity, const Transform, With<Boomerang>> boomerangs,
                     const Time& time) {
    for (const auto [entity, transform] : boomerangs) {
        const float angle = 26 * seconds_shown(time, draw);
        const Vec2 elbow = draw.interpolated(entity, transform).position - direction(angle) * 2.0F;
        for (const float arm : {-0.9F, 0.9F})
            draw.line(elbow, elbow + direction(angle + arm) * 6.0F, rgb(0xffd873), 2);
    }
}

/// Signposts, and a ring around the weak point that each speaks of.
void draw_signs(const Draw& draw, Query<const Sign, const Transform> signs, const Time& time) {
    const Rect view = draw.visible().grown(130);
    const float pulse = glm::fract(seconds_shown(time, draw));
    for (const auto [sign, transform] : signs) {
        const Vec2 foot = transform.position;
        if (!view.contains(foot)) continue;
        const Draw behind = draw.at_depth(-0.5F);
        behind.rect({foot + Vec2{-1, -14}, {2, 15}}, rgb(0x7a5238));
        behind.rect({foot + Vec2{-7, -23}, {14, 10}}, rgb(0x7a5238));
        behind.rect({foot + Vec2{-6, -22}, {12, 8}}, rgb(0xe0c07a));
        for (const float line : {0.0F, 3.0F})
            behind.rect({foot + Vec2{-4, line - 20}, {8 - line, 1}}, rgb(0x7a5238));
        if (sign.aim)
            draw.circle(foot + Vec2(*sign.aim) + 0.5F, 12 - 7 * pulse,
                        rgb(0xffd873).faded(2 * std::min(pulse, 1 - pulse) + 0.2F), {.outline = 1});
    }
}

void draw_pickups(const Draw& draw, Query<const Pickup, const Transform> pickups,
                  const Time& time) {
    const Rect view = draw.visible().grown(16);
    for (const auto [pickup, transform] : pickups) {
        if (!view.contains(transform.position)) continue;
        const float bob = 1.5F * sin(3 * seconds_shown(time, draw) + transform.position.x);
        draw_glow(draw, transform.position + Vec2{0, bob}, 12, rgb(0xfff3c4));
        draw_icon(draw, pickup.item, transform.position + Vec2{0, bob});
    }
}

void draw_thrown(const Draw& draw, Query<Entity, const Thrown, const Transform> missiles) {
    for (const auto [entity, thrown, transform] : missiles)
        draw_icon(draw, thrown.item, draw.interpolated(entity, transform).position, 0.75F);
}

void draw_exit(const Draw& draw, Single<const Transform, With<Exit>> exit,
               Query<const Creature> creatures, const Time& time) {
    const float now = seconds_shown(time, draw);
    if (!creatures.empty()) {
        draw.circle(exit->position, 13, ink);
        draw.circle(exit->position, 14, sealed, {.outline = 1.5F});
        for (const float x : {-7.0F, 0.0F, 7.0F})
            draw.line(exit->position + Vec2{x, -12}, exit->position + Vec2{x, 12}, sealed, 2);
        return;
    }
    draw_glow(draw, exit->position, 26 + 2 * sin(2 * now), portal);
    draw.circle(exit->position, 13, rgb(0x1d3a6b));
    draw.circle(exit->position, 14, portal, {.outline = 1.5F});
    constexpr int specks = 48;
    for (int index = 0; index < specks; ++index) {
        const float inward = glm::fract(now / 2 + static_cast<float>(index) / specks);
        const float angle = static_cast<float>(index % 3) * tau / 3 + 5 * inward + now;
        const Vec2 place = exit->position + direction(angle) * 19.0F * (1 - inward);
        draw.rect({glm::floor(place), {1.5F, 1.5F}},
                  lerp(portal, colors::white, inward).faded(3 * inward));
    }
}

/// An arrow that circles the player. It points at the highest creature that is left, or else at the
/// exit, and fades once that is in sight.
void draw_compass(const Draw& draw, Single<Entity, const Transform, With<Player>> hero,
                  Single<const Transform, With<Exit>> exit,
                  Query<const Transform, With<Creature>> creatures, const Time& time) {
    std::optional<Vec2> highest;
    for (const Transform& creature : creatures)
        if (!highest || creature.position.y < highest->y) highest = creature.position;
    const Vec2 goal = highest.value_or(exit->position);
    const auto [entity, transform] = *hero;
    const Vec2 here = draw.interpolated(entity, transform).position;
    const Vec2 way = normalized(goal - here);
    const Vec2 across{-way.y, way.x};
    const Vec2 tip = here + way * (62 + 2 * sin(4 * seconds_shown(time, draw)));
    const Color color = (highest ? sealed : portal)
                            .faded(glm::clamp(distance(here, goal) / 60 - 2.5F, 0.0F, 0.85F));
    for (const float side : {-4.0F, 4.0F})
        draw.triangle(tip, tip - way * 9.0F + across * side, tip - way * 6.5F, color);
}

}  // namespace

void add_figures(Scene& scene) {
    scene.add_system<draw_exit>().in(Stage::draw);
    scene.add_system<draw_signs>().in(Stage::draw);
    scene.add_system<draw_pickups>().in(Stage::draw);
    scene.add_system<draw_face>().in(Stage::draw);
    scene.add_system<draw_propeller>().in(Stage::draw);
    scene.add_system<draw_boomerangs>().in(Stage::draw);
    scene.add_system<draw_aim>().in(Stage::draw).run_if<is_playing>();
    scene.add_system<draw_thrown>().in(Stage::draw);
    scene.add_system<draw_compass>().in(Stage::draw).run_if<is_playing>();
}

}  // namespace atoms
