#pragma once

// What a squad takes from floor to floor, and the rules of its growth. No entities are here.

#include "content/content.hpp"

#include <array>

namespace descent {

struct Fighter {
    Kind kind{};
    Kind weapon{};
    Kind armour{};
    float health = 1;       ///< The part of it with which this floor began.
    bool weakened = false;  ///< Fell on the floor before.
};

/// One is chosen on each way down, and they add up.
enum class Boon : std::uint8_t { power, haste, vigour, swiftness, keenness, reach, mending };
inline constexpr int boon_count = static_cast<int>(Boon::mending) + 1;

struct FloorRecord {
    int depth = 0;
    int steps = 0;
    int slain = 0;
    int wounds = 0;  ///< The health that the squad lost.
    int level = 0;
    int standing = 0;
};

struct Expedition {
    std::uint64_t seed = 0;
    std::uint64_t fingerprint = 0;  ///< Of the project, to whose catalog every Kind refers.
    int first_depth = 1;
    std::optional<int> room{};  ///< With --rooms, the one that is being shown.
    std::optional<int> goal{};  ///< With --descend, the floors after which the run ends.

    std::vector<Fighter> squad{};
    int led = 0;
    int level = 1;
    float experience = 0;  ///< Toward the next level.
    float extra_health = 0;
    float extra_damage = 0;
    std::array<int, boon_count> boons{};
    std::vector<FloorRecord> records{};  ///< Of the floors that have ended.

    [[nodiscard]] int count(Boon boon) const { return boons[static_cast<std::size_t>(boon)]; }
    [[nodiscard]] float amount(Boon boon) const { return static_cast<float>(count(boon)); }
};

/// The argument of the floor's scene.
struct Arrival {
    Expedition expedition{};
    loam::Floor floor{};
};

/// Gives the expedition a new squad, as strong as one that had fought its way to that floor.
void outfit(Expedition& expedition, const Content& content, int depth);
/// The first floor of a new expedition with the seed, first depth, room and goal of `plan`.
[[nodiscard]] loam::Result<Arrival> set_out(const Expedition& plan, const Content& content);

[[nodiscard]] float experience_to_leave(int level);

/// Factors on the health and on the damage of monsters. They outgrow any squad in the end.
[[nodiscard]] float toughness_at(int depth);
[[nodiscard]] float might_at(int depth);

/// What a fighter is, with its level, boons and gear.
struct Prowess {
    float health = 0;
    float speed = 0;
    float damage = 0;
    float range = 0;
    float pause = 0;
    float dash_pause = 0;
    float critical_chance = 0;
    float protection = 0;
    int pierce = 0;
};

[[nodiscard]] Prowess prowess_of(const Expedition& expedition, int slot, const Content& content);

/// Gives a weapon or armour to the fighter whom it suits best, and returns that one's slot. What it
/// replaces is handed on in the same way. Nothing if it would make nobody better.
std::optional<int> equip(std::span<Fighter> squad, Kind gear, const Blueprints& blueprints);

}  // namespace descent
