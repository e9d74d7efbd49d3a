#pragma once

// The state of a floor. Positions are on the ground, in cells, and timers count steps.

#include "game/expedition.hpp"

#include <loam/ecs/entity.hpp>
#include <loam/sim/time.hpp>

#include <algorithm>

namespace descent {

using loam::Color;
using loam::Entity;
using loam::IVec2;
using loam::Vec2;

[[nodiscard]] constexpr int steps_in(float seconds) {
    return std::max(static_cast<int>(seconds * loam::ticks_per_second), 1);
}
[[nodiscard]] constexpr float seconds_in(int steps) {
    return static_cast<float>(steps) * loam::Time::dt;
}
constexpr void count_down(int& steps) {
    if (steps > 0) --steps;
}

/// Counts up to a length.
struct Timer {
    int length = 0;
    int age = 0;

    [[nodiscard]] int left() const { return length - age; }
    [[nodiscard]] bool running() const { return age < length; }
    [[nodiscard]] float progress() const {
        return running() ? static_cast<float>(age) / static_cast<float>(length) : 1;
    }
    /// True in the step in which it runs out.
    bool advance() { return running() && ++age == length; }
};

// Components

/// The layers of colliders.
namespace side {
inline constexpr std::uint32_t squad = 1;
inline constexpr std::uint32_t monsters = 2;
inline constexpr std::uint32_t props = 4;
}  // namespace side

/// Whatever can be harmed.
struct Body {
    float health = 1;
    float full_health = 1;
    Vec2 facing{1, 0};
    Vec2 stride{};  ///< The velocity that it wants.
    Vec2 knock{};   ///< What blows have added to that, and dies away.
    int flash = 0;
    float unshown_harm = 0;  ///< Gathered for one number, so that pellets add up.
    bool unshown_critical = false;

    [[nodiscard]] float health_left() const { return std::max(health, 0.0F) / full_health; }
    void heal(float amount) { health = std::min(health + amount, full_health); }
};

struct Hero {
    int slot = 0;  ///< In Expedition::squad.
    bool attacks = false;
    Timer recovery{};  ///< From the last attack.
    int attacks_made = 0;
    Timer dash{};
    Timer dash_recovery{};
    Vec2 dash_direction{};
    int grace = 0;  ///< Nothing harms it meanwhile.
};

/// The hero whom the player steers. There is always one, even after all have fallen.
struct Led {};
struct Fallen {};

enum class Phase : std::uint8_t { asleep, hunting, winding, striking, resting };

struct Monster {
    Phase phase = Phase::asleep;
    Timer timer{};     ///< Of the phase.
    int cooldown = 0;  ///< Until it may attack again.
    int attacks_made = 0;
    float might = 1;        ///< A factor on its damage.
    float quirk = 0;        ///< An angle of its own, so that a pack does not move as one.
    bool summoned = false;  ///< Then it leaves no experience and no item.
};

/// Where a blow is about to fall: all within `radius` of a line. It is drawn as the warning, heeded
/// by those who dodge, and is what gets hit.
struct Hazard {
    Vec2 from{};
    Vec2 to{};
    float radius = 0;
    Timer timer{};  ///< There is no hazard unless it runs.

    [[nodiscard]] Vec2 nearest_to(Vec2 point) const {
        const Vec2 line = to - from;
        if (line == Vec2{}) return from;
        const float along = loam::dot(point - from, line) / loam::dot(line, line);
        return from + line * std::clamp(along, 0.0F, 1.0F);
    }
};

struct Explosive {};
struct Item {};
struct Prop {};

struct Shot {
    Vec2 velocity{};
    float range = 0;
    float flown = 0;
    float damage = 0;
    bool critical = false;
    bool hostile = false;
    int pierce = 0;
    Color color{};
    std::array<Entity, 4> pierced{};  ///< The latest, which it may still be inside.
};

// What stays on the floor

struct Corpse {
    bool faces_left = false;
};

struct Stain {
    Color color{};
    float size = 1;
    int shape = 0;
};

// What is only shown, for as long as the entity's Timer runs

struct Number {
    int value = 0;
    Color color{};
    bool large = false;
};

struct Flare {
    enum class Shape : std::uint8_t { blast, slash, halo };

    Shape shape = Shape::blast;
    Color color{};
    float radius = 1;
    float sweep = 0;  ///< Of a slash, about the Transform's rotation. Its sign is the way round.
};

struct Notice {
    enum class Topic : std::uint8_t { equipped, salvaged, boosted, fallen, level, cleared };

    Topic topic = Topic::equipped;
    Kind item{};
    int slot = 0;
};

// Events

struct Harm {
    Entity target{};
    float amount = 0;
    Vec2 push{};
    bool critical = false;
};

struct Blast {
    Vec2 position{};
    float radius = 0;
    float to_monsters = 0;
    float to_squad = 0;
    Color color{};
};

struct Slain {
    float experience = 0;
};

/// Shakes the camera, and may stop the game for some ticks.
struct Jolt {
    float strength = 0;  ///< In pixels.
    int stop = 0;
};

// Resources

enum class Seen : std::uint8_t { never, before, now };

struct Sight {
    loam::Grid<Seen> cells{};
    float radius = 0;
    int discovered = 0;  ///< How many cells have ever been seen.

    [[nodiscard]] Seen at(Vec2 point) const {
        const IVec2 cell = loam::cell_at(point);
        return cells.contains(cell) ? cells[cell] : Seen::never;
    }
};

struct Ring {
    static constexpr float radius = 1.4F;

    Vec2 position{};
    float charge = 0;  ///< At 1 it takes the squad down.
    bool held = false;
};

/// How the player aimed last. A tick cannot tell which device is in use.
struct Helm {
    bool uses_pointer = true;
};

enum class Fate : std::uint8_t { open, descended, won, dead, stuck };
enum class Menu : std::uint8_t { none, pause, boons, summary };

struct Session {
    Fate fate = Fate::open;
    Menu menu = Menu::none;
    int steps_since_end = 0;
    int slain = 0;
    float wounds = 0;
    std::array<Boon, 3> offer{};
};

// Commands, from menus or from the bot

struct Resume {};
struct TakeBoon {
    int choice = 0;  ///< In Session::offer.
};
struct SetOut {};
struct GoToTitle {};

}  // namespace descent
