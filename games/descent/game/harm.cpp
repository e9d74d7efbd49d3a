// Blasts, wounds and deaths, and the marks that they leave.

#include "assets.hpp"
#include "game/ground.hpp"
#include "game/systems.hpp"

#include <loam/collide/mover.hpp>
#include <loam/gfx/particles.hpp>
#include <loam/path/sight.hpp>

namespace descent {

using namespace loam;

namespace {

constexpr int flash_steps = 7;
/// Followers dodge worse than a player, and should not pay for it.
constexpr float follower_toughness = 0.6F;

void wound(Body& body, float amount, Vec2 push) {
    body.health -= amount;
    body.unshown_harm += amount;
    body.knock += push;
    body.flash = flash_steps;
}

/// Blood lands beyond the wound, but not in a wall or a pit.
struct Bleeding {
    const Floor& floor;
    Random& random;
    Commands& commands;
    Cues& cues;

    void spray(Vec2 from, Vec2 push, Color blood, int drops) const {
        cues.emit(Burst{assets::particles::spray, from, atan2(push.y, push.x), blood, drops});
    }

    void stain(Vec2 from, Vec2 push, Color blood, float size) const {
        const Vec2 scatter = random.direction() * 0.3F;
        const Vec2 place = from + scatter + normalized(push) * random.real(0, 0.8F);
        if (is_walkable(terrain_at(floor, place)))
            commands.spawn(Transform{place}, Stain{blood, size, random.integer(0, 31)});
    }
};

void spread_blasts(EventReader<Blast> blasts, Query<Entity, const Transform, With<Body>> bodies,
                   Query<With<Hero>> heroes, const Floor& floor, Random& random, Commands& commands,
                   Cues& cues, EventWriter<Harm> harm, EventWriter<Jolt> jolts) {
    constexpr Color soot{20, 18, 26, 150};
    const Bleeding bleeding{floor, random, commands, cues};
    for (const Blast blast : blasts) {
        for (const auto [entity, transform] : bodies) {
            const Vec2 away = transform.position - blast.position;
            const float amount = heroes.contains(entity) ? blast.to_squad : blast.to_monsters;
            if (amount <= 0 || length(away) > blast.radius) continue;
            if (line_of_sight(solids_of(floor), cell_at(blast.position),
                              cell_at(transform.position)))
                harm.send({entity, amount, normalized(away) * 10.0F});
        }
        commands.spawn(Transform{blast.position},
                       Flare{Flare::Shape::blast, blast.color, blast.radius}, Timer{22});
        for (int patch = 0; patch < 5; ++patch)
            bleeding.stain(blast.position, random.direction(), soot, 1.1F);
        cues.emit(Burst{assets::particles::fire, blast.position, 0, blast.color});
        cues.emit(Burst{assets::particles::smoke, blast.position});
        cues.play(assets::sounds::blast, {.position = blast.position, .max_voices = 3});
        jolts.send({6, 3});
    }
}

void hurt_heroes(EventReader<Harm> harms,
                 Query<Hero, Body, const Transform, const Kind, Without<Fallen>> heroes,
                 const Floor& floor, Session& session, const Expedition& expedition,
                 const Content& content, Random& random, Commands& commands, Cues& cues,
                 EventWriter<Jolt> jolts) {
    const Bleeding bleeding{floor, random, commands, cues};
    for (const Harm harm : harms) {
        const auto found = heroes.find(harm.target);
        if (!found || !is_playing(session)) continue;
        auto [hero, body, transform, kind] = *found;
        if (hero.grace > 0 || body.health <= 0) continue;

        const bool led = hero.slot == expedition.led;
        const float protection = prowess_of(expedition, hero.slot, content).protection;
        const float amount = harm.amount * (1 - protection) * (led ? 1 : follower_toughness);
        session.wounds += std::min(amount, body.health);
        wound(body, amount, harm.push);
        hero.grace = 20;
        bleeding.spray(transform.position, harm.push, content[kind].blood, 8);
        bleeding.stain(transform.position, harm.push, content[kind].blood, 0.5F);
        cues.play(assets::sounds::hurt, {.volume = led ? 1 : 0.4F});
        if (led) jolts.send({4, 4});
        if (body.health > 0) continue;

        commands.add(harm.target, Fallen{});
        commands.remove<Collider>(harm.target);
        commands.remove<Mover>(harm.target);
        bleeding.stain(transform.position, {}, content[kind].blood, 1.3F);
        announce(commands, {.topic = Notice::Topic::fallen, .slot = hero.slot});
        cues.play(assets::sounds::fallen);
        jolts.send({7, 12});
    }
}

void hurt_monsters(EventReader<Harm> harms,
                   Query<Body, const Monster, const Transform, const Kind> monsters,
                   const Floor& floor, const Content& content, Random& random, Commands& commands,
                   Cues& cues) {
    const Bleeding bleeding{floor, random, commands, cues};
    for (const Harm harm : harms) {
        const auto found = monsters.find(harm.target);
        if (!found) continue;
        auto [body, monster, transform, kind] = *found;
        const Blueprint& blueprint = content[kind];
        // One that is winding up holds its ground, so that its warning stays true.
        const bool firm =
            monster.phase == Phase::winding || blueprint.behaviour == Behaviour::turret;
        const float lightness = std::min(35 / blueprint.health, 1.0F);
        wound(body, harm.amount, harm.push * (firm && harm.amount < body.health ? 0 : lightness));
        body.unshown_critical = body.unshown_critical || harm.critical;

        bleeding.spray(transform.position, harm.push, blueprint.blood, 4);
        if (random.chance(0.2F))
            bleeding.stain(transform.position, harm.push, blueprint.blood, 0.45F);
        cues.play(assets::sounds::hit, {.volume = 0.5F,
                                        .pitch = random.real(0.85F, 1.2F),
                                        .position = transform.position,
                                        .max_voices = 3});
    }
}

void light_fuses(EventReader<Harm> harms,
                 Query<Body, Hazard, const Transform, const Kind, With<Explosive>> explosives,
                 const Content& content) {
    for (const Harm harm : harms) {
        const auto found = explosives.find(harm.target);
        if (!found) continue;
        auto [body, hazard, transform, kind] = *found;
        body.health -= harm.amount;
        body.flash = flash_steps;
        if (body.health > 0 || hazard.timer.length > 0) continue;
        hazard = {transform.position, transform.position, content[kind].range,
                  Timer{steps_in(content[kind].windup)}};
    }
}

void burn_fuses(Query<Entity, Hazard, const Kind, With<Explosive>> explosives, Floor& floor,
                const Content& content, Commands& commands, EventWriter<Blast> blasts) {
    constexpr float share_to_squad = 0.3F;
    for (auto [entity, hazard, kind] : explosives) {
        if (!hazard.timer.advance()) continue;
        const float damage = content[kind].damage;
        blasts.send({hazard.from, hazard.radius, damage * toughness_at(floor.depth),
                     damage * share_to_squad, rgb(0xffa040)});
        Terrain& terrain = floor.cells[cell_at(hazard.from)];
        if (terrain == Terrain::cluttered) terrain = Terrain::floor;
        commands.destroy(entity);
    }
}

void show_harm(Query<Entity, Body, const Transform> bodies, Query<With<Hero>> heroes,
               const Time& time, Random& random, Commands& commands) {
    constexpr int gathering_steps = 10;
    for (auto [entity, body, transform] : bodies) {
        count_down(body.flash);
        if (body.unshown_harm <= 0 || (body.health > 0 && time.step % gathering_steps != 0))
            continue;
        const bool critical = std::exchange(body.unshown_critical, false);
        Color color = critical ? rgb(0xffd84a) : colors::white;
        if (heroes.contains(entity)) color = rgb(0xff6058);
        const float shown = std::clamp(std::exchange(body.unshown_harm, 0.0F), 1.0F, 999'999.0F);
        commands.spawn(Transform{transform.position + random.direction() * 0.25F},
                       Number{static_cast<int>(shown), color, critical}, Timer{36});
    }
}

void bury_monsters(Query<Entity, const Body, const Monster, const Transform, const Kind> monsters,
                   const Floor& floor, const Projection& view, const Content& content,
                   Random& random, Commands& commands, Cues& cues, EventWriter<Slain> slain,
                   EventWriter<Blast> blasts, EventWriter<Jolt> jolts) {
    constexpr float heavy = 80;
    const Bleeding bleeding{floor, random, commands, cues};
    for (const auto [entity, body, monster, transform, kind] : monsters) {
        if (body.health > 0) continue;
        const Blueprint& blueprint = content[kind];
        const Vec2 place = transform.position;
        commands.destroy(entity);
        commands.spawn(Transform{place}, kind, Corpse{view.to_picture(body.facing).x < 0});
        bleeding.spray(place, body.knock, blueprint.blood, 16);
        bleeding.stain(place, {}, blueprint.blood, blueprint.size * 3.6F);
        bleeding.stain(place, body.knock, blueprint.blood, blueprint.size * 2.4F);
        cues.play(assets::sounds::splat,
                  {.pitch = 0.3F / blueprint.size, .position = place, .max_voices = 4});
        jolts.send(blueprint.health > heavy ? Jolt{4, 5} : Jolt{1.2F});

        // A bomber that is killed in time bursts among its own.
        if (blueprint.behaviour == Behaviour::bomber && monster.attacks_made == 0)
            blasts.send({place, blueprint.range, blueprint.damage * toughness_at(floor.depth), 0,
                         blueprint.color});
        slain.send({monster.summoned ? 0 : blueprint.experience});
        if (monster.summoned || !random.chance(blueprint.drop_chance)) continue;
        commands.run([item = blueprint.drops, place, &content](World& world) {
            bring_to_life(world, item, place, content);
        });
    }
}

}  // namespace

void add_harm(Scene& scene) {
    scene.add_system<burn_fuses>();
    scene.add_system<spread_blasts>();
    scene.add_system<hurt_heroes>();
    scene.add_system<hurt_monsters>();
    scene.add_system<light_fuses>();
    scene.add_system<show_harm>();
    scene.add_system<bury_monsters>();
}

}  // namespace descent
