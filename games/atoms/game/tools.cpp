// The tools that are found on the way: the boomerang, the propeller and the frost orb.

#include "game/creatures.hpp"
#include "game/state.hpp"
#include "game/systems.hpp"
#include "world/substances.hpp"

#include <loam/sand/sand_tools.hpp>

namespace atoms {

using namespace loam;

namespace {

constexpr float boomerang_speed = 330;
constexpr int frost_radius = 24;

/// All that turns a boomerang back. It cuts the rest: rope, wood, thatch, leaves and ice.
MaterialSet too_hard_to_cut(const Materials& all) {
    constexpr int hardest = 100;
    MaterialSet set = Substances(all).unbreakable();
    for (std::size_t id = 0; id < all.all().size(); ++id)
        if (all.all()[id].motion == Motion::powder || hardness(all.all()[id]) > hardest)
            set.insert(static_cast<MaterialId>(id));
    return set;
}

/// Cuts its way for one step. Returns whether it must turn back.
bool slice(Boomerang& boomerang, Vec2& place, Sand& sand, Cues& cues) {
    const MaterialSet hard = too_hard_to_cut(sand.materials());
    constexpr int strides = 3;
    for (int stride = 0; stride < strides; ++stride) {
        place += boomerang.way * (boomerang_speed * Time::dt / strides);
        const MaterialId struck = sand.material_at(cell_at(place));
        if (struck == materials::wall || (struck != materials::player && hard.contains(struck))) {
            cues.play(assets::sounds::clink);
            cues.emit(spray(place, colors::white, 6, 1.5F));
            return true;
        }
        if (dig(sand, cell_at(place), {.radius = 3, .strength = 255, .spares = hard}).total() == 0)
            continue;
        cues.emit(spray(place, rgb(0xe0c07a), 2));
        cues.play(assets::sounds::dig, {.pitch = 1.6F, .max_voices = 1});
    }
    boomerang.flown += boomerang_speed * Time::dt;
    return boomerang.flown >= boomerang_range;
}

void fly_boomerangs(Query<Entity, Boomerang, Transform, Without<Player>> boomerangs,
                    Query<const Transform, With<Player>> players, Sand& sand, Commands& commands,
                    Cues& cues) {
    for (auto [entity, boomerang, transform] : boomerangs) {
        if (!boomerang.returns) {
            boomerang.returns = slice(boomerang, transform.position, sand, cues);
            continue;
        }
        Vec2 gap{};
        for (const Transform& player : players) gap = player.position - transform.position;
        transform.position += normalized(gap) * (boomerang_speed * Time::dt);
        if (length(gap) < 8) commands.destroy(entity);
    }
}

void spin_propeller(Single<Player, SandBody, const SandWalker> hero, Cues& cues) {
    auto [player, body, walker] = *hero;
    if (body.contact.ground || walker.swimming) player.steps_flown = 0;
    // It takes over at the top of a jump.
    player.flying = player.stock(Item::propeller) > 0 && walker.intent.jump &&
                    !body.contact.ground && !walker.swimming && body.velocity.y > -40 &&
                    player.steps_flown < propeller_steps;
    if (!player.flying) return;
    body.velocity.y = std::max(body.velocity.y - 30, -24.0F);
    if (player.steps_flown++ % 18 == 0) cues.play(assets::sounds::whirl, {.pitch = 0.7F});
}

MaterialId frozen(MaterialId material) {
    if (material == materials::lava) return materials::stone;
    if (material == materials::water) return materials::ice;
    return material == materials::fire ? materials::air : material;
}

void freeze(EventReader<FrostBurst> bursts,
            Query<const Creature, SandWalker, const Transform> creatures, Sand& sand, Cues& cues) {
    for (const FrostBurst burst : bursts) {
        for (int y = -frost_radius; y <= frost_radius; ++y)
            for (int x = -frost_radius; x <= frost_radius; ++x) {
                const IVec2 cell = cell_at(burst.position) + IVec2{x, y};
                const MaterialId was = sand.material_at(cell);
                if (x * x + y * y <= frost_radius * frost_radius && frozen(was) != was)
                    sand.paint(cell, frozen(was));
            }
        for (auto [creature, walker, transform] : creatures)
            if (creature.species == Species::cinder &&
                distance(transform.position, burst.position) < frost_radius)
                wound(walker, 0.12F);
        cues.emit(dust(burst.position, rgb(0xdff6ff), 14));
        cues.emit(spray(burst.position, rgb(0x8fe8ff), 24, 2));
        cues.play(assets::sounds::crack, {.pitch = 0.7F});
    }
}

}  // namespace

void add_tools(Scene& scene) {
    scene.add_system<fly_boomerangs>();
    scene.add_system<spin_propeller>();
    scene.add_system<freeze>();
}

}  // namespace atoms
