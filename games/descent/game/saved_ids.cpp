// A save lists the ids of its catalog. One of version 1 does not, so they are worked out.

#include "game/saved_ids.hpp"

#include <algorithm>
#include <cstdlib>
#include <map>

namespace descent {

using namespace loam;

namespace {

using IdsByIndex = std::map<int, std::string>;

/// The catalogs of the two projects that came with version 1. It is empty for any other.
std::vector<std::string> first_shipped_ids(std::uint64_t fingerprint) {
    if (fingerprint == 0x2487808c6fa0ac22)
        return {"ranger",     "breacher",    "duelist", "skitter",    "husk",      "spitter",
                "ram",        "bloater",     "wraith",  "sentry",     "matron",    "carbine",
                "rifle",      "pulse_rifle", "railgun", "scattergun", "pump_gun",  "riot_gun",
                "dragon_gun", "machete",     "sabre",   "arc_blade",  "sun_blade", "vest",
                "plate",      "exo_frame",   "aegis",   "medkit",     "stim",      "lamp",
                "brazier",    "glowcap",     "crate",   "pillar",     "console",   "barrel",
                "bones",      "rubble",      "works",   "caves",      "crypt",     "core"};
    if (fingerprint == 0x26c5fcf7d2d424aa)
        return {
            "archer",       "alchemist", "knight",    "rat",         "skeleton",    "cultist",
            "boar",         "puffball",  "bat",       "thornbush",   "lich",        "hand_crossbow",
            "crossbow",     "repeater",  "storm_bow", "blunderbuss", "hand_cannon", "thunderer",
            "drake_cannon", "dagger",    "sword",     "rune_sword",  "moon_sword",  "leather",
            "mail",         "cuirass",   "heartwood", "potion",      "acorn",       "torch",
            "crystal",      "stump",     "statue",    "urn",         "keg",         "bones",
            "ferns",        "roots",     "cellars",   "warren",      "heart"};
    return {};
}

/// A floor lists the ids of what `populate` has spawned, in order, right after the squad. Each of
/// those entities that still lives gives away the id of its Kind.
IdsByIndex ids_of_survivors(const World& world) {
    IdsByIndex ids;
    const Floor* const floor = world.find_resource<Floor>();
    if (floor == nullptr) return ids;
    Entity spawned;
    for (const Entity hero : world.query<Entity, With<Hero>, IncludeInactive>())
        spawned = std::max(spawned, hero);
    for (const auto* spawns : {&floor->props, &floor->items, &floor->monsters})
        for (const Spawn& spawn : *spawns) {
            ++spawned.index;
            if (const Kind* const kind = world.find<Kind>(spawned)) ids[kind->index] = spawn.id;
        }
    return ids;
}

/// An entry that nothing gives away is taken to have moved as far as the nearest that is known.
std::vector<std::string> fill_gaps(const IdsByIndex& known, std::span<const std::string> now) {
    std::map<int, int> shifts;
    for (const auto& [index, id] : known)
        if (const auto found = std::ranges::find(now, id); found != now.end())
            shifts[index] = static_cast<int>(found - now.begin()) - index;

    // Twice as many, since entries may have been removed.
    std::vector<std::string> ids(2 * now.size() + known.size());
    for (const auto& [index, id] : known)
        if (index >= 0 && index < std::ssize(ids)) ids[index] = id;
    for (int index = 0; index < std::ssize(ids); ++index) {
        const auto nearest = std::ranges::min_element(
            shifts, {}, [&](const auto& shift) { return std::abs(shift.first - index); });
        const int moved = index + (nearest != shifts.end() ? nearest->second : 0);
        if (ids[index].empty() && moved >= 0 && moved < std::ssize(now) &&
            std::ranges::count(ids, now[moved]) == 0)
            ids[index] = now[moved];
    }
    return ids;
}

}  // namespace

std::vector<std::string> saved_ids(const LoadedSave& save, std::uint64_t fingerprint,
                                   const Content& content) {
    if (!save.notes.empty()) return {save.notes.begin(), save.notes.end()};
    if (std::vector<std::string> ids = first_shipped_ids(fingerprint); !ids.empty()) return ids;

    IdsByIndex known = ids_of_survivors(save.world);
    // A squad is in the order of the catalog's heroes.
    const std::vector<Fighter>& squad = save.world.resource<Expedition>().squad;
    const std::span<const Kind> heroes = content.blueprints.heroes();
    for (std::size_t slot = 0; slot < std::min(squad.size(), heroes.size()); ++slot)
        known[squad[slot].kind.index] = content.blueprints.ids().at(heroes[slot].index);
    return fill_gaps(known, content.blueprints.ids());
}

}  // namespace descent
