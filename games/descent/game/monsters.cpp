// Every monster hunts, winds up, strikes and rests. Its behaviour decides what those mean.

#include "assets.hpp"
#include "game/systems.hpp"
#include "game/tactics.hpp"

#include <loam/collide/mover.hpp>
#include <loam/gfx/particles.hpp>

namespace descent {

using namespace loam;

namespace {

constexpr float blink_range = 5.5F;
/// From nearer than this to its prey, a monster attacks even outside the frame.
constexpr float close_quarters = 2.5F;
constexpr int brood_size = 3;
/// So that a summoner cannot hold a floor for ever.
constexpr int most_broods = 5;

using Quarry = Query<Entity, const Transform, const Body, With<Hero>, Without<Fallen>>;

/// What is the same for all monsters in a step.
struct Surroundings {
    Quarry heroes;
    const Floor& floor;
    const Sight& sight;
    const Projection& view;
    Rect frame;  ///< The part of the picture in which the player sees a whole figure.
    const Route& to_squad;
    const Content& content;
    float seconds;
    Random& random;
    Commands& commands;
    Cues& cues;
    EventWriter<Harm> harm;
    EventWriter<Jolt> jolts;
};

/// One monster's turn.
struct Turn {
    const Surroundings& around;
    const Blueprint& kind;
    Monster& monster;
    Body& body;
    Hazard& hazard;
    Transform& transform;
    const Mover& mover;
    Target prey;  ///< The nearest hero.

    void take() const {
        count_down(monster.cooldown);
        hazard.timer.advance();
        const bool is_over = monster.timer.advance();
        switch (monster.phase) {
        case Phase::asleep: break;
        case Phase::hunting: hunt(); break;
        case Phase::winding:
            if (is_over) return strike();
            take_aim();
            break;
        case Phase::striking:
            if (kind.behaviour == Behaviour::charger) return rush(is_over);
            if (is_over) rest(0.25F);
            break;
        case Phase::resting:
            if (is_over) monster.phase = Phase::hunting;
            break;
        }
    }

    [[nodiscard]] Vec2 position() const { return transform.position; }
    [[nodiscard]] float gap() const { return distance(position(), prey.position); }
    [[nodiscard]] Vec2 toward() const { return normalized(prey.position - position()); }
    [[nodiscard]] float damage() const { return kind.damage * monster.might; }
    [[nodiscard]] float rush_length() const { return kind.range + 2; }
    [[nodiscard]] bool throws() const {
        return kind.behaviour == Behaviour::shooter || kind.behaviour == Behaviour::turret ||
               kind.behaviour == Behaviour::summoner;
    }

    [[nodiscard]] bool is_in_frame() const {
        return around.frame.contains(around.view.to_picture(position()) + hand_height);
    }

    /// It never attacks from where the squad or the player cannot see it.
    [[nodiscard]] bool has_line(float within) const {
        if (gap() > within || around.sight.at(position()) != Seen::now) return false;
        if (gap() > close_quarters && !is_in_frame()) return false;
        return throws() ? can_shoot(around.floor, position(), prey.position)
                        : can_walk(around.floor, position(), prey.position);
    }

    void face_prey() const {
        if (toward() != Vec2{}) body.facing = toward();
    }

    void enter(Phase phase, int steps) const {
        monster.phase = phase;
        monster.timer = {steps};
        body.stride = {};
    }

    void rest(float seconds) const {
        enter(Phase::resting, steps_in(seconds));
        monster.cooldown = steps_in(kind.pause * around.random.real(0.85F, 1.25F));
    }

    void hunt() const {
        if (monster.cooldown == 0) {
            if (kind.behaviour == Behaviour::leaper && gap() > kind.range && has_line(blink_range))
                blink();
            const float trigger = kind.behaviour == Behaviour::bomber ? 0.6F : 1;
            if (has_line(kind.range * trigger + kind.size)) return wind_up();
        }
        body.stride = move_toward(body.stride, way() * kind.speed, 0.4F);
        if (has_line(std::max(kind.range, 3.0F)))
            face_prey();
        else if (body.stride != Vec2{})
            body.facing = normalized(body.stride);
    }

    [[nodiscard]] Vec2 way() const {
        if (kind.behaviour == Behaviour::turret) return {};
        const Vec2 aside{-toward().y, toward().x};
        const auto sway = [&](float rate) { return sin(around.seconds * rate + monster.quirk); };
        if (throws() && has_line(kind.range * 0.85F)) {
            const bool crowded = gap() < kind.range * 0.5F;
            return crowded ? open_direction(position(), -toward(), around.floor)
                           : aside * (0.6F * sway(1.3F));
        }
        if (kind.behaviour == Behaviour::leaper && has_line(3.5F))
            return aside * sway(2.2F) - toward() * 0.6F;
        if (!has_line(4)) return around.to_squad.heading(position(), around.floor);
        if (gap() < 0.7F) return {};
        const float weave = kind.behaviour == Behaviour::swarm ? 0.6F * sway(7) : 0;
        return normalized(toward() + aside * weave);
    }

    /// To the far side of its prey, if there is room.
    void blink() const {
        const Vec2 behind = open_direction(prey.position, toward(), around.floor);
        const Vec2 place = prey.position + behind * 0.7F;
        for (const Vec2 end : {position(), place})
            around.cues.emit(Burst{assets::particles::glitter, end, 0, kind.color});
        around.cues.play(assets::sounds::dash, {.volume = 0.6F, .pitch = 1.6F, .position = place});
        transform.teleport(place);
    }

    void wind_up() const {
        face_prey();
        enter(Phase::winding, steps_in(kind.windup));
        if (!throws()) hazard.timer = monster.timer;
        if (kind.behaviour == Behaviour::charger)
            around.cues.play(assets::sounds::roar, {.position = position(), .max_voices = 2});
        take_aim();
    }

    /// A blow follows its prey at first, and then stands, which leaves the time to dodge it.
    void take_aim() const {
        constexpr float committed = 0.5F;
        body.stride = {};
        if (throws()) {
            // Every other throw is for where the prey is going.
            const Vec2 point =
                monster.attacks_made % 2 == 0 ? prey.position : prey.lead(position(), kind);
            if (point != position()) body.facing = normalized(point - position());
            return;
        }
        if (monster.timer.progress() > committed) return;

        face_prey();
        hazard = {position(), position(), kind.range, monster.timer};
        if (kind.behaviour == Behaviour::charger) {
            hazard.to +=
                body.facing * room_ahead(around.floor, position(), body.facing, rush_length());
            hazard.radius = kind.size + 0.25F;
            return;
        }
        if (gap() > 0.6F) body.stride = body.facing * kind.speed;
        if (kind.behaviour == Behaviour::bomber) return;
        hazard.radius = kind.range * 0.75F;
        hazard.from = hazard.to = position() + body.facing * (kind.range * 0.8F);
    }

    void strike() const {
        enter(Phase::striking, 10);
        const int attack = monster.attacks_made++;
        if (kind.behaviour == Behaviour::charger) {
            monster.timer = hazard.timer = {steps_in(rush_length() / kind.velocity)};
        } else if (kind.behaviour == Behaviour::bomber) {
            around.commands.send(Blast{hazard.from, kind.range, 0, damage(), kind.color});
            body.health = 0;
        } else if (kind.summons && attack % 2 == 0 && attack / 2 < most_broods) {
            summon();
        } else if (throws()) {
            throw_fan();
        } else {
            body.knock += body.facing * 5.0F;
            hit(hazard.from, hazard.radius, 4);
        }
    }

    void hit(Vec2 center, float radius, float push) const {
        constexpr float hero_radius = 0.15F;
        for (const auto [hero, place, hero_body] : around.heroes)
            if (distance(place.position, center) < radius + hero_radius)
                around.harm.send({hero, damage(), body.facing * push});
    }

    /// A wall stuns it, which is the moment to hit back.
    void rush(bool is_over) const {
        const bool crashed = dot(mover.impact, mover.impact) > kind.velocity * kind.velocity / 3;
        if (crashed) {
            around.jolts.send({3});
            around.cues.emit(Burst{assets::particles::puff, position()});
            around.cues.play(assets::sounds::hit, {.pitch = 0.5F, .position = position()});
        }
        if (crashed || is_over) {
            hazard.timer = {};
            return rest(crashed ? 1.4F : 0.6F);
        }
        body.stride = body.facing * kind.velocity;
        hazard.from = position();
        hit(position(), hazard.radius, 11);
    }

    void throw_fan() const {
        const float between =
            kind.shots > 1 ? radians(kind.spread) / static_cast<float>(kind.shots - 1) : 0;
        for (int shot = 0; shot < kind.shots; ++shot) {
            const float turn = between * static_cast<float>(2 * shot - kind.shots + 1) / 2;
            around.commands.spawn(Transform{position()},
                                  Shot{.velocity = rotated(body.facing, turn) * kind.velocity,
                                       .range = kind.range * 1.5F,
                                       .damage = damage(),
                                       .hostile = true,
                                       .color = kind.color});
        }
        around.cues.play(assets::sounds::spit, {.position = position(), .max_voices = 4});
    }

    void summon() const {
        for (int young = 0; young < brood_size; ++young) {
            const Vec2 outward =
                open_direction(position(), around.random.direction(), around.floor);
            const Vec2 place = position() + outward * 0.6F;
            around.commands.run(
                [brood = kind.summons, place, &content = around.content](World& world) {
                    Monster& born = world.get<Monster>(bring_to_life(world, brood, place, content));
                    born.phase = Phase::hunting;
                    born.summoned = true;
                });
        }
        around.commands.spawn(Transform{position()}, Flare{Flare::Shape::halo, kind.color, 2},
                              Timer{24});
        around.cues.play(assets::sounds::roar, {.pitch = 0.7F, .position = position()});
    }
};

using Monsters = Query<const Kind, Monster, Body, Hazard, Transform, const Mover>;

void drive_monsters(Monsters monsters, Quarry heroes, Single<const Camera> camera,
                    const Floor& floor, const Sight& sight, const Projection& view,
                    const Routes& routes, const Session& session, const Content& content,
                    const Time& time, Random& random, Commands& commands, Cues& cues,
                    EventWriter<Harm> harm, EventWriter<Jolt> jolts) {
    constexpr float half_a_figure = 14;
    const Rect frame = Rect::from_center(camera->position, camera->size / camera->zoom);
    const Surroundings around{heroes,
                              floor,
                              sight,
                              view,
                              frame.grown(-half_a_figure),
                              routes.to_squad,
                              content,
                              static_cast<float>(time.seconds()),
                              random,
                              commands,
                              cues,
                              harm,
                              jolts};
    for (auto [kind, monster, body, hazard, transform, mover] : monsters) {
        std::optional<Target> prey;
        for (const auto [hero, place, hero_body] : heroes)
            if (!prey || distance(place.position, transform.position) <
                             distance(prey->position, transform.position))
                prey = {place.position, hero_body.stride};
        if (prey && is_playing(session)) {
            Turn{around, content[kind], monster, body, hazard, transform, mover, *prey}.take();
        } else {
            monster.phase = Phase::asleep;
            body.stride = {};
            hazard.timer = {};
        }
    }
}

/// By seeing the squad, by a wound, by a fight close by, by a neighbour that wakes, or by the
/// ring's hum.
void wake_monsters(Query<Monster, const Body, const Transform> monsters, Query<const Hero> heroes,
                   Single<const Transform, With<Led>> leader, const Floor& floor,
                   const Sight& sight, const Routes& routes, const Ring& ring,
                   const Expedition& expedition, Random& random) {
    // A tour is for looking, so there they keep the peace until it is broken.
    const float notice = expedition.room ? 0 : 9;
    float earshot = ring.held ? 28 : 0;
    for (const Hero& hero : heroes)
        if (hero.attacks) earshot = std::max(earshot, 9.0F);
    constexpr float shout = 3.5F;
    const auto wake = [&](Monster& monster) {
        monster.phase = Phase::resting;
        monster.timer = {random.integer(12, 30)};
        monster.cooldown = random.integer(20, 70);
    };
    for (auto [monster, body, transform] : monsters) {
        if (monster.phase != Phase::asleep) continue;
        const Vec2 place = transform.position;
        const float way = routes.to_squad.distance(place);
        const bool sees =
            distance(place, leader->position) < notice && sight.at(place) == Seen::now;
        if (!sees && body.health >= body.full_health && way >= earshot) continue;

        wake(monster);
        for (auto [other, other_body, beside] : monsters)
            if (other.phase == Phase::asleep && distance(place, beside.position) < shout &&
                can_shoot(floor, place, beside.position))
                wake(other);
    }
}

}  // namespace

void add_monsters(Scene& scene) {
    scene.add_system<wake_monsters>().run_if<is_playing>();
    scene.add_system<drive_monsters>();
}

}  // namespace descent
