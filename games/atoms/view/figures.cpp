// All that is in the world but is not made of cells.

#include "game/systems.hpp"
#include "view/icons.hpp"

#include <loam/core/trig.hpp>

namespace atoms {

using namespace loam;

namespace {

constexpr Color ink = rgb(0x15121e);
constexpr Color portal = rgb(0x8fe8ff);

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

void draw_exit(const Draw& draw, Single<const Transform, With<Exit>> exit, const Time& time) {
    const float now = seconds_shown(time, draw);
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

/// An arrow that circles the player, and fades once the exit is in sight.
void draw_compass(const Draw& draw, Single<Entity, const Transform, With<Player>> hero,
                  Single<const Transform, With<Exit>> exit, const Time& time) {
    const auto [entity, transform] = *hero;
    const Vec2 here = draw.interpolated(entity, transform).position;
    const Vec2 way = normalized(exit->position - here);
    const Vec2 across{-way.y, way.x};
    const Vec2 tip = here + way * (62 + 2 * sin(4 * seconds_shown(time, draw)));
    const Color color = portal.faded(std::min(distance(here, exit->position) / 60 - 1.5F, 0.85F));
    for (const float side : {-4.0F, 4.0F})
        draw.triangle(tip, tip - way * 9.0F + across * side, tip - way * 6.5F, color);
}

}  // namespace

void add_figures(Scene& scene) {
    scene.add_system<draw_exit>().in(Stage::draw);
    scene.add_system<draw_pickups>().in(Stage::draw);
    scene.add_system<draw_face>().in(Stage::draw);
    scene.add_system<draw_aim>().in(Stage::draw).run_if<is_playing>();
    scene.add_system<draw_thrown>().in(Stage::draw);
    scene.add_system<draw_compass>().in(Stage::draw).run_if<is_playing>();
}

}  // namespace atoms
