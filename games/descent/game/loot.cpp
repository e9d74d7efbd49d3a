// Items, experience and levels.

#include "assets.hpp"
#include "game/systems.hpp"

#include <loam/gfx/particles.hpp>

namespace descent {

using namespace loam;

namespace {

constexpr float arms_length = 0.9F;
constexpr Color healing_green = rgb(0x8cf07a);

using Standing = Query<const Hero, Body, const Transform, Without<Fallen>>;

void heal_squad(Standing heroes, float amount, Commands& commands) {
    for (auto [hero, body, transform] : heroes) {
        const float before = body.health;
        body.heal(amount);
        if (const auto gain = static_cast<int>(body.health - before); gain > 0)
            commands.spawn(Transform{transform.position}, Number{gain, healing_green}, Timer{50});
    }
}

void pick_up(Query<Entity, const Kind, const Transform, With<Item>> items, Standing heroes,
             const Content& content, Expedition& expedition, Commands& commands, Cues& cues) {
    constexpr float salvage_share = 0.12F;
    bool wounded = false;
    for (const auto [hero, body, transform] : heroes) wounded = wounded || needs_healing(body);

    for (const auto [entity, kind, place] : items) {
        const Blueprint& item = content[kind];
        bool touched = false;
        for (const auto [hero, body, transform] : heroes)
            touched = touched || distance(transform.position, place.position) < arms_length;
        if (!touched || (item.behaviour == Behaviour::healing && !wounded)) continue;

        Handle<Sound> sound = assets::sounds::pickup;
        if (item.behaviour == Behaviour::healing) {
            heal_squad(heroes, item.health, commands);
        } else if (item.behaviour == Behaviour::boost) {
            expedition.extra_health += item.health;
            expedition.extra_damage += item.damage / 100;
            announce(commands, {Notice::Topic::boosted, kind});
        } else if (const auto slot = equip(expedition.squad, kind, content.blueprints)) {
            announce(commands, {Notice::Topic::equipped, kind, *slot});
            sound = assets::sounds::equip;
        } else {
            expedition.experience += experience_to_leave(expedition.level) * salvage_share;
            announce(commands, {Notice::Topic::salvaged, kind});
        }
        cues.play(sound);
        cues.emit(Burst{assets::particles::glitter, place.position, 0, item.color});
        commands.destroy(entity);
    }
}

void reward_kills(EventReader<Slain> kills, Standing heroes, Query<With<Monster>> monsters,
                  const Floor& floor, const Content& content, Expedition& expedition,
                  Session& session, Commands& commands) {
    if (kills.empty()) return;
    const auto factor = static_cast<float>(content.project.manifest.at(floor.depth).experience);
    for (const Slain slain : kills) {
        ++session.slain;
        expedition.experience += slain.experience * factor;
        for (auto [hero, body, transform] : heroes)
            if (hero.slot == expedition.led) body.heal(0.5F * expedition.amount(Boon::mending));
    }
    if (monsters.empty()) announce(commands, {Notice::Topic::cleared});
}

void gain_level(Standing heroes, Expedition& expedition, Commands& commands, Cues& cues) {
    const float needed = experience_to_leave(expedition.level);
    if (expedition.experience < needed) return;
    expedition.experience -= needed;
    ++expedition.level;

    constexpr Color gold = rgb(0xffd84a);
    heal_squad(heroes, 15, commands);
    for (const auto [hero, body, transform] : heroes) {
        commands.spawn(Transform{transform.position}, Flare{Flare::Shape::halo, gold, 2},
                       Timer{30});
        cues.emit(Burst{assets::particles::glitter, transform.position, 0, gold});
    }
    announce(commands, {Notice::Topic::level});
    cues.play(assets::sounds::level_up);
}

/// What full health gains, health gains too.
void grow(Standing heroes, const Expedition& expedition, const Content& content) {
    for (auto [hero, body, transform] : heroes) {
        const float full = prowess_of(expedition, hero.slot, content).health;
        body.health += full - std::exchange(body.full_health, full);
    }
}

}  // namespace

void add_loot(Scene& scene) {
    // After the commands of the update, so that whoever has just fallen is not healed.
    scene.add_system<pick_up>().in(Stage::post_update);
    scene.add_system<reward_kills>().in(Stage::post_update);
    scene.add_system<gain_level>().in(Stage::post_update);
    scene.add_system<grow>().in(Stage::post_update);
}

}  // namespace descent
