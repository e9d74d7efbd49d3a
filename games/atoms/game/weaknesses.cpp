// What beats a creature, and what its defeat opens. Falling things and lava need no code here.

#include "game/creatures.hpp"
#include "game/state.hpp"
#include "game/systems.hpp"
#include "world/substances.hpp"

#include <loam/core/solid_grid.hpp>

#include <set>

namespace atoms {

using namespace loam;

namespace {

/// Whether powder lies still on most of its back.
bool is_buried(const Sand& sand, IVec2 crown) {
    int covered = 0;
    for (int x = -4; x <= 4; ++x) {
        const SandCell cell = sand.at(crown + IVec2{x, -1});
        if (sand.materials()[cell.material].motion == Motion::powder &&
            (cell.flags & sand_flags::falling) == 0)
            ++covered;
    }
    return covered >= 6;
}

/// A cinder boils some of the water that quenches it, so a puddle is not enough.
void boil_water_around(Sand& sand, Vec2 middle, Random& random) {
    for (int tries = 0; tries < 8; ++tries)
        if (const IVec2 cell = cell_at(middle + random.direction() * 8.5F);
            sand.material_at(cell) == materials::water)
            sand.paint(cell, materials::steam);
}

void suffer(Query<const Creature, SandWalker, const SandBody, const Transform> creatures,
            Sand& sand, Random& random) {
    for (auto [creature, walker, body, transform] : creatures) {
        const IVec2 crown =
            cell_at(transform.position) - IVec2{0, traits_of(creature.species).radii.y};
        if (is_buried(sand, crown))
            wound(walker, (creature.species == Species::toad ? 0.4F : 0.1F) * Time::dt);
        if (creature.species == Species::cinder &&
            body.contact.materials.contains(materials::water)) {
            wound(walker, 0.4F * Time::dt);
            boil_water_around(sand, transform.position, random);
        }
    }
}

/// The pick always works, so that a spoilt trap is no dead end, but it is the slow way.
void chip_creatures(Single<const Player, const Transform> hero,
                    Query<const Creature, SandWalker, const Transform> creatures, const Time& time,
                    Cues& cues) {
    const auto [player, place] = *hero;
    if (!player.digging || time.step % 15 != 0) return;
    const Vec2 point = place.position + player.aim * 12.0F;
    for (auto [creature, walker, transform] : creatures) {
        if (gap_to(creature, transform.position, point) > 5) continue;
        wound(walker, creature.mood == Mood::spent ? 0.035F : 0.012F);
        cues.play(assets::sounds::clink);
        cues.emit(spray(point, colors::white, 4, 1.5F));
    }
}

/// All of each seal that comes near that place.
std::vector<IVec2> seal_cells_near(const Sand& sand, IVec2 home, MaterialId seal) {
    std::vector<IVec2> cells;
    std::set<std::pair<int, int>> known;
    const auto look_at = [&](IRect area) {
        area = area.intersection(sand.bounds());
        for (int y = area.position.y; y < area.end().y; ++y)
            for (int x = area.position.x; x < area.end().x; ++x)
                if (sand.material_at({x, y}) == seal && known.emplace(y, x).second)
                    cells.emplace_back(x, y);
    };
    look_at({home - IVec2{220, 60}, {440, 120}});
    for (std::size_t next = 0; next != cells.size();) look_at({cells[next++] - 1, {3, 3}});
    return cells;
}

void lift_seals(Sand& sand, IVec2 home, Random& random, Cues& cues) {
    const MaterialId seal = Substances(sand.materials()).seal;
    for (const IVec2 cell : seal_cells_near(sand, home, seal)) {
        sand.paint(cell, materials::air);
        if (random.chance(0.1F)) cues.emit(spray(Vec2(cell), sand.materials()[seal].color, 3));
    }
}

using Awake = Query<Entity, Creature, const SandWalker, const SandBody, const Transform>;

/// Whether another one still guards the same hall.
bool has_companion(const Creature& fallen, Awake all) {
    bool has_one = false;
    for (const auto [entity, other, walker, body, transform] : all)
        has_one = has_one || (walker.health > 0 && distance(other.home, fallen.home) < 100);
    return has_one;
}

void fell_creatures(Awake all, Query<Entity, const Sign, const Transform> signs, Sand& sand,
                    Random& random, Commands& commands, Cues& cues) {
    for (auto [entity, creature, walker, body, transform] : all) {
        const bool is_hurt = walker.health < std::exchange(creature.last_health, walker.health);
        creature.steps_since_harm = is_hurt ? 0 : std::min(creature.steps_since_harm + 1, 1000);
        if (walker.health > 0) continue;

        commands.destroy(entity);
        cues.play(assets::sounds::unseal);
        cues.emit(spray(transform.position, sand.materials()[body.material].color, 80, 2.6F));
        cues.emit(dust(transform.position, colors::white, 12));
        commands.spawn(Transform{transform.position}, Pickup{}, Homing{});
        if (has_companion(creature, all)) continue;
        lift_seals(sand, cell_at(creature.home), random, cues);
        for (const auto [post, sign, place] : signs)
            if (sign.aim && distance(place.position, creature.home) < 140) commands.destroy(post);
    }
}

}  // namespace

void wound(SandWalker& walker, float share) {
    walker.health = std::max(walker.health - share * full_health, 0.0F);
}

void add_weaknesses(Scene& scene) {
    scene.add_system<suffer>();
    scene.add_system<chip_creatures>();
    scene.add_system<fell_creatures>();
}

}  // namespace atoms
