// The squad's attacks, and everybody's shots.

#include "assets.hpp"
#include "game/ground.hpp"
#include "game/systems.hpp"

#include <loam/collide/collisions.hpp>
#include <loam/gfx/particles.hpp>

namespace descent {

using namespace loam;

namespace {

/// So that a fight is won by the player.
constexpr float follower_strength = 0.5F;
constexpr float critical_factor = 2;

/// One pull of a trigger, or one swing.
struct Attack {
    const Blueprint& weapon;
    Prowess prowess;
    Vec2 from{};
    Vec2 aim{};
    bool critical = false;

    void fire(Random& random, Commands& commands) const {
        for (int pellet = 0; pellet < weapon.shots; ++pellet) {
            const float turn = radians(weapon.spread) * random.real(-0.5F, 0.5F);
            const float vigour = weapon.shots > 1 ? random.real(0.8F, 1.1F) : 1;
            commands.spawn(Transform{from},
                           Shot{.velocity = rotated(aim, turn) * weapon.velocity * vigour,
                                .range = prowess.range * vigour,
                                .damage = prowess.damage,
                                .critical = critical,
                                .pierce = prowess.pierce,
                                .color = weapon.color});
        }
    }

    /// Whether a swing reaches a thing there. What is very close is hit on any side.
    [[nodiscard]] bool sweeps(Vec2 place, const Floor& floor) const {
        const float gap = distance(from, place);
        const Vec2 toward = normalized(place - from);
        // The line ends short, or a barrel would be its own cover.
        return gap < 0.75F || (gap < prowess.range + 0.35F &&
                               dot(toward, aim) >= cos(radians(weapon.spread) / 2) &&
                               can_shoot(floor, from, place - toward * 0.72F));
    }
};

void wield(Query<Hero, Body, const Transform, Without<Fallen>> heroes,
           Query<Entity, const Transform, With<Body>, Without<Hero>> victims,
           Query<Shot, const Transform> shots, const Floor& floor, const Expedition& expedition,
           const Content& content, Random& random, Commands& commands, Cues& cues,
           EventWriter<Harm> harm, EventWriter<Jolt> jolts) {
    for (auto [hero, body, transform] : heroes) {
        if (!hero.attacks || hero.recovery.running()) continue;
        const bool led = hero.slot == expedition.led;
        Attack attack{content[expedition.squad.at(hero.slot).weapon],
                      prowess_of(expedition, hero.slot, content), transform.position, body.facing};
        attack.critical = random.chance(attack.prowess.critical_chance);
        attack.prowess.damage *=
            (led ? 1 : follower_strength) * (attack.critical ? critical_factor : 1);
        hero.recovery = {steps_in(attack.prowess.pause)};
        ++hero.attacks_made;
        const SoundOptions sound{.volume = led ? 0.8F : 0.4F, .pitch = random.real(0.92F, 1.08F)};

        if (attack.weapon.behaviour != Behaviour::blade) {
            const bool scatters = attack.weapon.behaviour == Behaviour::shotgun;
            attack.fire(random, commands);
            body.knock -= attack.aim * (scatters ? 2.5F : 0.3F);
            cues.play(scatters ? assets::sounds::scatter : assets::sounds::shot, sound);
            if (led) jolts.send({scatters ? 2.5F : 0.7F});
            continue;
        }

        for (const auto [victim, place] : victims) {
            if (!attack.sweeps(place.position, floor)) continue;
            harm.send({victim, attack.prowess.damage, attack.aim * 6.0F, attack.critical});
            if (led) jolts.send({1.8F, 3});
        }
        for (auto [shot, place] : shots)
            if (shot.hostile && attack.sweeps(place.position, floor))
                shot = {.velocity = shot.velocity * -1.8F,
                        .range = shot.range,
                        .damage = attack.prowess.damage,
                        .color = attack.weapon.color};
        const float sweep =
            radians(attack.weapon.spread) * (hero.attacks_made % 2 == 0 ? 1.F : -1.F);
        commands.spawn(Transform{attack.from, atan2(attack.aim.y, attack.aim.x)},
                       Flare{Flare::Shape::slash, attack.weapon.color, attack.prowess.range, sweep},
                       Timer{11});
        body.knock += attack.aim * 1.5F;
        cues.play(assets::sounds::slash, sound);
    }
}

void fly_shots(Query<Entity, Shot, Transform> shots, Query<const Hero> heroes,
               const Colliders& colliders, const Floor& floor, Commands& commands, Cues& cues,
               EventWriter<Harm> harm) {
    // Short enough to pass through no body and no wall.
    constexpr float longest_hop = 0.25F;
    // Both err in the player's favour.
    constexpr float own_width = 0.2F;
    constexpr float hostile_width = 0.02F;

    /// False if the shot has ended there.
    const auto passes = [&](Shot& shot, Vec2 place) {
        const Vec2 heading = normalized(shot.velocity);
        const Entity victim = colliders.nearest(
            place, shot.hostile ? hostile_width : own_width,
            shot.hostile ? side::squad | side::props : side::monsters | side::props,
            [&](Entity other) {
                const auto hero = heroes.find(other);
                return !(hero && hero->dash.running()) &&
                       std::ranges::count(shot.pierced, other) == 0;
            });
        if (victim) {
            harm.send({victim, shot.damage, heading * 1.1F, shot.critical});
            std::ranges::rotate(shot.pierced, shot.pierced.end() - 1);
            shot.pierced.front() = victim;
            if (--shot.pierce < 0) return false;
        }
        if (!stops_shots(terrain_at(floor, place))) return shot.flown < shot.range;
        cues.emit(Burst{assets::particles::sparks, place - heading * longest_hop,
                        atan2(-heading.y, -heading.x), shot.color});
        return false;
    };

    for (auto [entity, shot, transform] : shots) {
        const float way = length(shot.velocity) * Time::dt;
        const int hops = static_cast<int>(way / longest_hop) + 1;
        for (int hop = 0; hop < hops; ++hop) {
            transform.position += shot.velocity * (Time::dt / static_cast<float>(hops));
            shot.flown += way / static_cast<float>(hops);
            if (passes(shot, transform.position)) continue;
            commands.destroy(entity);
            break;
        }
    }
}

}  // namespace

void add_weapons(Scene& scene) {
    scene.add_system<wield>();
    scene.add_system<fly_shots>();
}

}  // namespace descent
