#include "assets.hpp"
#include "game/actions.hpp"
#include "game/state.hpp"
#include "game/systems.hpp"

#include <loam/sand/sand_tools.hpp>

namespace atoms {

using namespace loam;

namespace {

/// The propeller works by itself, and a tool that has not been found is not on offer.
bool can_choose(const Player& player, Item item) {
    return !is_tool(item) || (item != Item::propeller && player.stock(item) > 0);
}

void take(Player& player, Item item) {
    const bool is_wanted = is_tool(item) || player.stock(player.chosen) == 0;
    player.stock(item) = is_tool(item) ? 1 : player.stock(item) + 2;
    if (is_wanted && can_choose(player, item)) player.chosen = item;
}

void home_in(Query<Homing, Transform, Without<Player>> pickups,
             Single<const Transform, With<Player>> hero) {
    for (auto [homing, transform] : pickups) {
        homing.speed = std::min(homing.speed + 3, 300.0F);
        transform.position +=
            normalized(hero->position - transform.position) * homing.speed * Time::dt;
    }
}

void pick_up(Single<Player, SandWalker, const Transform> hero,
             Query<Entity, const Pickup, const Transform> pickups, Commands& commands, Cues& cues) {
    auto [player, walker, place] = *hero;
    for (const auto [entity, pickup, transform] : pickups) {
        if (distance(transform.position, place.position) > 12) continue;
        if (pickup.item) {
            take(player, *pickup.item);
        } else {
            walker.health = std::min(walker.health + 35, full_health);
        }
        commands.destroy(entity);
        const bool is_a_find = pickup.item && is_tool(*pickup.item);
        cues.play(is_a_find ? assets::sounds::unseal : assets::sounds::pickup,
                  {.pitch = pickup.item ? 1 : 0.75F});
        cues.emit(spray(transform.position, rgb(0xfff3c4), 12));
    }
}

void choose(Single<Player> player, const Input& input, Cues& cues) {
    const int turn = static_cast<int>(input[actions::next_item].pressed) -
                     static_cast<int>(input[actions::previous_item].pressed);
    if (turn == 0) return;
    constexpr int count = all_items.size();
    do {
        player->chosen = all_items.at((static_cast<int>(player->chosen) + turn + count) % count);
    } while (!can_choose(*player, player->chosen));
    cues.play(assets::sounds::tick);
}

void throw_chosen(Single<Player, const Transform> hero, Query<const Boomerang> boomerangs,
                  Query<const Thrown> missiles, const Input& input, Commands& commands,
                  Cues& cues) {
    auto [player, transform] = *hero;
    if (!input[actions::throw_item].pressed && !input[actions::throw_at_pointer].pressed) return;
    if (player.stock(player.chosen) == 0) return cues.play(assets::sounds::tick, {.pitch = 0.5F});
    // There is only one of each tool, so it must be back before it is thrown again.
    if (player.chosen == Item::boomerang) {
        if (!boomerangs.empty()) return;
        commands.spawn(Transform{transform.position}, Boomerang{player.aim});
        return cues.play(assets::sounds::whirl);
    }
    for (const Thrown& thrown : missiles)
        if (is_tool(thrown.item) && thrown.item == player.chosen) return;
    if (!is_tool(player.chosen)) --player.stock(player.chosen);
    // A level throw is lobbed, or it would land at the thrower's feet.
    const Vec2 way = player.aim.y == 0 ? normalized({player.aim.x, -0.35F}) : player.aim;
    commands.spawn(Transform{transform.position}, Thrown{player.chosen, way * throw_speed});
    cues.play(assets::sounds::toss);
}

/// Flames that last a moment with no fuel, and lasting fire wherever there is some.
void kindle(Sand& sand, IVec2 middle, Random& random) {
    constexpr int radius = 10;
    for (int y = -radius; y <= radius; ++y)
        for (int x = -radius; x <= radius; ++x) {
            const IVec2 cell = middle + IVec2{x, y};
            if (x * x + y * y > radius * radius) continue;
            const MaterialId material = sand.material_at(cell);
            if (material == materials::air)
                sand.paint(cell, random.chance(0.15F) ? materials::spark : materials::fire);
            else if (sand.materials()[material].flammability > 0 && random.chance(0.2F))
                sand.paint(cell, materials::fire);
        }
}

void spill(Item item, Vec2 place, Sand& sand, Random& random, Cues& cues) {
    const IVec2 cell = cell_at(place);
    if (item == Item::fire) {
        kindle(sand, cell, random);
        cues.play(assets::sounds::flare);
    } else {
        const MaterialId liquid = item == Item::water ? materials::water : materials::oil;
        paint_circle(sand, cell - IVec2{0, 4},
                     {.material = liquid, .radius = 12, .only_into_air = true});
        cues.emit(spray(place, sand.materials()[liquid].color, 20, 1.8F));
        cues.play(assets::sounds::splash);
    }
}

void fly(Query<Entity, Thrown, Transform> missiles, Sand& sand, Random& random,
         EventWriter<Detonation> blasts, EventWriter<FrostBurst> frosts, Commands& commands,
         Cues& cues) {
    if (missiles.empty()) return;
    MaterialSet stops = solid_materials(sand.materials(), {materials::player});
    for (const MaterialId liquid :
         {materials::water, materials::oil, materials::lava, materials::acid})
        stops.insert(liquid);

    for (auto [entity, thrown, transform] : missiles) {
        thrown.velocity.y += thrown_gravity * Time::dt;
        const Vec2 next = transform.position + thrown.velocity * Time::dt;
        const std::optional<SandHit> hit = cast_ray(sand, transform.position, next, stops);
        transform.position = next;
        if (!hit) continue;

        const Vec2 place = center_of(hit->cell + hit->normal);
        if (thrown.item == Item::bomb)
            blasts.send({place});
        else if (thrown.item == Item::frost)
            frosts.send({place});
        else
            spill(thrown.item, place, sand, random, cues);
        commands.destroy(entity);
    }
}

}  // namespace

void add_items(Scene& scene) {
    scene.add_system<home_in>().run_if<is_playing>();
    scene.add_system<pick_up>().run_if<is_playing>();
    scene.add_system<choose>().run_if<is_playing>();
    scene.add_system<throw_chosen>().run_if<is_playing>();
    scene.add_system<fly>();
}

}  // namespace atoms
