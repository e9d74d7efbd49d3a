#include "game/expedition.hpp"

#include <algorithm>
#include <utility>

namespace descent {

using namespace loam;

namespace {

/// What the floor above would have dealt, to each fighter.
void deal_gear(Expedition& expedition, const Content& content, int depth) {
    const std::vector<CatalogEntry>& entries = content.project.catalog.entries;
    const int tier = content.project.manifest.at(depth).tier;
    for (int index = 0; index < std::ssize(entries); ++index) {
        const CatalogEntry& entry = entries[index];
        if (entry.kind != EntryKind::item || entry.tier > tier || entry.depths.first > depth)
            continue;
        for (std::size_t copy = 0; copy < expedition.squad.size(); ++copy)
            equip(expedition.squad, Kind{index}, content.blueprints);
    }
}

}  // namespace

void outfit(Expedition& expedition, const Content& content, int depth) {
    expedition.squad.clear();
    for (const Kind hero : content.blueprints.heroes())
        expedition.squad.push_back({.kind = hero, .weapon = content[hero].weapon});

    const int skipped = std::max(depth - content.project.manifest.start_depth, 0);
    expedition.level = 1 + skipped * 5 / 4;
    expedition.boons = {};
    for (int floor = 0; floor < skipped; ++floor) ++expedition.boons.at(floor % boon_count);
    if (skipped > 0) deal_gear(expedition, content, depth - 1);
}

Result<Arrival> set_out(const Expedition& plan, const Content& content) {
    const Project& project = content.project;
    if (plan.room && *plan.room >= std::ssize(project.rooms))
        return fail("{} no longer has a room number {}", project.folder, *plan.room + 1);
    Result<Floor> floor = plan.room ? furnish_room(project, project.rooms.at(*plan.room), plan.seed)
                                    : generate_floor(project, plan.first_depth, plan.seed);
    if (!floor) return fail(floor.error());
    Expedition expedition{.seed = plan.seed,
                          .fingerprint = project.fingerprint,
                          .first_depth = plan.first_depth,
                          .room = plan.room,
                          .goal = plan.goal};
    outfit(expedition, content, floor->depth);
    return Arrival{std::move(expedition), std::move(*floor)};
}

float experience_to_leave(int level) {
    const auto reached = static_cast<float>(level);
    return 30 + 30 * reached + 12 * reached * reached;
}

float toughness_at(int depth) {
    const auto floors = static_cast<float>(depth - 1);
    return 1 + 0.28F * floors + 0.02F * floors * floors;
}

float might_at(int depth) {
    const auto floors = static_cast<float>(depth - 1);
    return 1 + 0.22F * floors + 0.05F * floors * floors;
}

Prowess prowess_of(const Expedition& expedition, int slot, const Content& content) {
    const Fighter& fighter = expedition.squad.at(slot);
    const Blueprint& hero = content[fighter.kind];
    const Blueprint& weapon = content[fighter.weapon];
    const auto levels = static_cast<float>(expedition.level - 1);
    const float swiftness = std::min(expedition.amount(Boon::swiftness), 5.0F);
    const float strength =
        1 + 0.05F * levels + 0.2F * expedition.amount(Boon::power) + expedition.extra_damage;
    return {
        .health = hero.health + 6 * levels + 25 * expedition.amount(Boon::vigour) +
                  expedition.extra_health,
        .speed = hero.speed * (1 + 0.08F * swiftness),
        .damage = weapon.damage * strength * (fighter.weakened ? 0.75F : 1),
        .range = weapon.range * (1 + 0.1F * std::min(expedition.amount(Boon::reach), 5.0F)),
        .pause = weapon.pause / (1 + 0.15F * expedition.amount(Boon::haste)),
        .dash_pause = 1 / (1 + 0.25F * swiftness),
        .critical_chance = 0.05F + 0.15F * expedition.amount(Boon::keenness),
        .protection = fighter.armour ? content[fighter.armour].protection : 0,
        .pierce = weapon.pierce + expedition.count(Boon::reach),
    };
}

std::optional<int> equip(std::span<Fighter> squad, Kind gear, const Blueprints& blueprints) {
    const Blueprint& found = blueprints[gear];
    const bool is_armour = found.behaviour == Behaviour::armour;
    Kind Fighter::* const place = is_armour ? &Fighter::armour : &Fighter::weapon;
    const auto grade_of = [&](const Fighter& fighter) {
        return fighter.*place ? blueprints[fighter.*place].grade : 0;
    };
    // The best armour belongs on whoever stands closest to the monsters.
    const auto need_of = [&](const Fighter& fighter) {
        return std::pair(is_armour ? blueprints[fighter.weapon].range : 0, grade_of(fighter));
    };

    Fighter* taker = nullptr;
    for (Fighter& fighter : squad) {
        const bool suits = is_armour || blueprints[fighter.weapon].behaviour == found.behaviour;
        if (!suits || grade_of(fighter) >= found.grade) continue;
        if (taker == nullptr || need_of(fighter) < need_of(*taker)) taker = &fighter;
    }
    if (taker == nullptr) return {};
    if (const Kind old = std::exchange(taker->*place, gear)) equip(squad, old, blueprints);
    return static_cast<int>(taker - squad.data());
}

}  // namespace descent
