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

using Victims = Query<Entity, const Transform, With<Body>, Without<Hero>>;
using Shots = Query<Shot, const Transform>;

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

    /// True if it has hit anything.
    [[nodiscard]] bool cut(Victims victims, const Floor& floor, EventWriter<Harm> harm) const {
        bool hits = false;
        for (const auto [victim, place] : victims) {
            if (!sweeps(place.position, floor)) continue;
            harm.send({victim, prowess.damage, aim * 6.0F, critical});
            hits = true;
        }
        return hits;
    }

    void parry(Shots shots, const Floor& floor) const {
        for (auto [shot, place] : shots)
            if (shot.hostile && sweeps(place.position, floor))
                shot = {.velocity = shot.velocity * -1.8F,
                        .range = shot.range,
                        .damage = prowess.damage,
                        .color = weapon.color};
    }

    void leave_trail(bool backhand, Commands& commands) const {
        const float sweep = radians(backhand ? -weapon.spread : weapon.spread);
        commands.spawn(Transform{from, atan2(aim.y, aim.x)},
                       Flare{Flare::Shape::slash, weapon.color, prowess.range, sweep}, Timer{11});
    }
};

/// How an attack sounds, and what it does to the one who makes it.
struct AttackFeedback {
    Handle<Sound> sound;
    float lunge = 0;  ///< Below zero it is recoil.
    float shake = 0;
};

AttackFeedback feedback_of(Behaviour weapon) {
    switch (weapon) {
    case Behaviour::blade: return {assets::sounds::slash, 1.5F, 0};
    case Behaviour::shotgun: return {assets::sounds::scatter, -2.5F, 2.5F};
    default: return {assets::sounds::shot, -0.3F, 0.7F};
    }
}

void wield(Query<Hero, Body, const Transform, Without<Fallen>> heroes, Victims victims, Shots shots,
           const Floor& floor, const Expedition& expedition, const Content& content, Random& random,
           Commands& commands, Cues& cues, EventWriter<Harm> harm, EventWriter<Jolt> jolts) {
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

        const AttackFeedback feedback = feedback_of(attack.weapon.behaviour);
        Jolt jolt{feedback.shake};
        if (attack.weapon.behaviour == Behaviour::blade) {
            if (attack.cut(victims, floor, harm)) jolt = {1.8F, 3};
            attack.parry(shots, floor);
            attack.leave_trail(hero.attacks_made % 2 == 1, commands);
        } else {
            attack.fire(random, commands);
        }
        body.knock += attack.aim * feedback.lunge;
        cues.play(feedback.sound,
                  {.volume = led ? 0.8F : 0.4F, .pitch = random.real(0.92F, 1.08F)});
        if (led) jolts.send(jolt);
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
