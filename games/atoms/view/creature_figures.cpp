// The creatures' faces, limbs and warnings. Their bodies are cells.

#include "game/creatures.hpp"
#include "game/systems.hpp"
#include "view/icons.hpp"

#include <loam/core/trig.hpp>

namespace atoms {

using namespace loam;

namespace {

constexpr Color pupil = rgb(0x15121e);
constexpr Color ivory = rgb(0xfff6dc);
constexpr Color alarm = rgb(0xff4a3d);

/// Paints whole cells of a creature that faces right, and mirrors them for one that does not.
struct Portrait {
    const Draw& draw;
    const Creature& creature;
    Vec2 middle;
    bool strides;

    void patch(float x, float y, float width, float height, Color color) const {
        const float left = creature.facing > 0 ? x : 1 - x - width;
        draw.rect({middle + Vec2{left, y}, {width, height}}, color);
    }

    [[nodiscard]] bool is_angry() const {
        return creature.mood == Mood::warning || creature.mood == Mood::attacking;
    }

    void eye(float x, float y) const {
        if (creature.steps_since_harm < 12 || creature.mood == Mood::spent)
            return patch(x, y + 2, 4, 1, pupil);
        patch(x, y, 4, 4, ivory);
        patch(x + 2, y + 1, 2, 2, is_angry() ? alarm : pupil);
        patch(x - 1, y - 1, 3, 1, pupil);
        patch(x + 2, y - (is_angry() ? 0.0F : 1.0F), 3, 1, pupil);
    }

    void tusker() const {
        const Color plate = rgb(0x49538c);
        for (const float x : {-7.0F, -3.0F, 1.0F}) {
            const float top = x < -5 ? -5 : -7;
            patch(x, top, 1, 3 - top, plate);
            patch(x + 1, top + 1, 2, 1, rgb(0xc3cdf5));
            patch(x, top - 2, 2, 2, ivory);
        }
        patch(-10, 3, 13, 1, plate);
        for (const float x : {-8.0F, -3.0F, 3.0F})
            patch(x + (strides ? 2.0F : 0.0F), 5, 3, 3, pupil);
        eye(4, -3);
        patch(7, 3, 7, 2, ivory);
        patch(13, 0, 2, 4, ivory);
        patch(14, -3, 1, 3, ivory);
    }

    void toad() const {
        const Color dark = rgb(0x7d3d7c);
        for (const Vec2 wart : {Vec2{-6, -2}, Vec2{-4, 2}, Vec2{-7, 3}})
            patch(wart.x, wart.y, 2, 1, dark);
        patch(-9, 6, 6, 2, dark);
        patch(4, 6, 6, 2, dark);
        eye(-3, -8);
        eye(3, -8);
        const float swell = creature.mood == Mood::warning ? static_cast<float>(creature.steps) : 0;
        draw.circle(middle + Vec2{0.5F + 3 * creature.facing, 3.5F}, 2.8F + swell / 13,
                    rgb(0xd8f08a));
        patch(-2, -1, 10, creature.mood == Mood::attacking ? 3 : 1, pupil);
    }

    void cinder(float now) const {
        for (const float x : {-4.0F, -1.0F, 2.0F}) {
            const float height = glm::round((is_angry() ? 7.0F : 4.0F) + 2 * sin(17 * now + 2 * x));
            patch(x, (x == -1 ? -7.0F : -3.0F) - height, 3, height, rgb(0xff8a2a));
            patch(x + 1, (x == -1 ? -5.0F : -1.0F) - height, 1, height, rgb(0xffe27a));
        }
        eye(-4, -1);
        eye(2, -1);
        patch(-1, 4, 5, is_angry() ? 3 : 1, is_angry() ? rgb(0xffe27a) : pupil);
    }

    void mood(float now) const {
        if (creature.mood == Mood::warning) {
            const Color color = creature.steps % 10 < 6 ? alarm : ivory;
            patch(-1, -29, 3, 7, color);
            patch(-1, -20, 3, 2, color);
        }
        if (creature.mood != Mood::spent || creature.species != Species::tusker) return;
        for (const float turn : {0.0F, tau / 3, 2 * tau / 3}) {
            const Vec2 star = glm::round(direction(7 * now + turn) * Vec2{7, 2});
            patch(star.x + 2, star.y - 13, 2, 2, rgb(0xffd873));
        }
    }
};

void draw_creatures(const Draw& draw,
                    Query<const Creature, const SandWalker, const SandBody, const Transform> all,
                    const Time& time) {
    const float now = seconds_shown(time, draw);
    for (const auto [creature, walker, body, transform] : all) {
        const bool paws = creature.mood == Mood::warning;
        const Portrait portrait{draw, creature, glm::floor(transform.position),
                                (paws || body.velocity.x != 0) && time.step % 10 < 5};
        if (creature.species == Species::tusker) portrait.tusker();
        if (creature.species == Species::toad) portrait.toad();
        if (creature.species == Species::cinder) portrait.cinder(now);
        portrait.mood(now);

        const float share = walker.health / full_health;
        if (share >= 1) continue;
        const Vec2 corner = portrait.middle + Vec2{-10, -17};
        draw.rect({corner - 1.0F, {23, 4}}, pupil);
        draw.rect({corner, {21 * share, 2}}, creature.steps_since_harm < 4 ? ivory : alarm);
    }
}

void draw_spit(const Draw& draw, Query<Entity, const Spit, const Transform> globs) {
    for (const auto [entity, spit, transform] : globs) {
        const Vec2 place = draw.interpolated(entity, transform).position;
        const Color color = spit.of == Species::cinder ? rgb(0xff8a2a) : rgb(0xa6e62e);
        for (const float back : {2.0F, 1.0F, 0.0F})
            draw.circle(place - spit.velocity * (0.016F * back), 2.6F - 0.7F * back,
                        color.faded(1 - 0.3F * back));
        draw.circle(place, 1.2F, ivory);
    }
}

}  // namespace

void add_creature_figures(Scene& scene) {
    scene.add_system<draw_creatures>().in(Stage::draw);
    scene.add_system<draw_spit>().in(Stage::draw);
}

}  // namespace atoms
