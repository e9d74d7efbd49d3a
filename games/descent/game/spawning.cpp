// From a generated floor to entities.

#include "game/ground.hpp"
#include "game/systems.hpp"

#include <loam/collide/mover.hpp>
#include <loam/gfx/light.hpp>

namespace descent {

using namespace loam;

namespace {

/// As triggers, bodies never block each other in a corridor. They only jostle.
Collider round_body(float radius, std::uint32_t layer) {
    return {.radius = radius, .layer = layer, .trigger = true};
}

Entity spawn_monster(World& world, Kind kind, Vec2 position, const Blueprint& blueprint) {
    const int depth = world.resource<Floor>().depth;
    const float health = blueprint.health * toughness_at(depth);
    const float quirk = position.x * 2.4F + position.y * 3.7F;
    return world.spawn(Transform{position}, kind,
                       Body{.health = health, .full_health = health, .facing = direction(quirk)},
                       Monster{.might = might_at(depth), .quirk = quirk}, Hazard{},
                       round_body(blueprint.size, side::monsters), Mover{});
}

Entity spawn_by_behaviour(World& world, Kind kind, Vec2 position, const Blueprint& blueprint) {
    if (is_monster(blueprint.behaviour)) return spawn_monster(world, kind, position, blueprint);
    if (is_item(blueprint.behaviour)) return world.spawn(Transform{position}, kind, Item{});
    if (blueprint.behaviour != Behaviour::explosive)
        return world.spawn(Transform{position}, kind, Prop{});
    // It fills its cell, so that a shot meets it before the cover that it gives.
    return world.spawn(Transform{position}, kind, Prop{}, Explosive{}, Hazard{},
                       Body{.health = blueprint.health, .full_health = blueprint.health},
                       Collider{.size = {1, 1}, .layer = side::props, .trigger = true});
}

void shine(World& world, Entity entity, const Blueprint& blueprint) {
    if (blueprint.light_radius > 0)
        world.add(
            entity,
            Light{.color = blueprint.light, .radius = blueprint.light_radius, .flicker = 0.18F});
}

void spawn_squad(World& world, const Arrival& arrival, const Content& content) {
    const auto& [expedition, floor] = arrival;
    const Vec2 start = middle_of(floor.start);
    const auto count = static_cast<int>(expedition.squad.size());
    for (int slot = 0; slot < count; ++slot) {
        const Fighter& fighter = expedition.squad[slot];
        const Vec2 outward = direction(tau * static_cast<float>(slot) / static_cast<float>(count));
        const Vec2 place = start + outward * (room_ahead(floor, start, outward, 1.2F) - 0.4F);
        const float health = prowess_of(expedition, slot, content).health;
        const Entity hero =
            world.spawn(Transform{place}, fighter.kind, Hero{.slot = slot},
                        Body{.health = health * fighter.health, .full_health = health},
                        round_body(content[fighter.kind].size, side::squad), Mover{});
        if (slot == expedition.led) world.add(hero, Led{});
        shine(world, hero, content[fighter.kind]);
    }
}

}  // namespace

Entity bring_to_life(World& world, Kind kind, Vec2 position, const Content& content) {
    const Entity entity = spawn_by_behaviour(world, kind, position, content[kind]);
    shine(world, entity, content[kind]);
    return entity;
}

void populate(Scene& scene, const Arrival& arrival, const Content& content) {
    const Floor& floor = arrival.floor;
    spawn_squad(scene.world(), arrival, content);
    for (const auto* spawns : {&floor.props, &floor.items, &floor.monsters})
        for (const auto& [id, cell] : *spawns)
            if (const Kind kind = kind_of(content.project.catalog, id))
                bring_to_life(scene.world(), kind, middle_of(cell), content);
}

}  // namespace descent
