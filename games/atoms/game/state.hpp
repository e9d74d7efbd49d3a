#pragma once

// The platformer's components, resources, commands and cues. Lengths are in cells.

#include "assets.hpp"
#include "game/contract.hpp"
#include "world/generator.hpp"

#include <loam/gfx/particles.hpp>
#include <loam/sand/sand_body.hpp>

namespace atoms {

inline constexpr std::array all_items{Item::water,     Item::oil,       Item::fire, Item::bomb,
                                      Item::boomerang, Item::propeller, Item::frost};
inline constexpr std::size_t first_tool = 4;

/// Whether it is kept for good, where the other items are used up.
[[nodiscard]] constexpr bool is_tool(Item item) {
    return static_cast<std::size_t>(item) >= first_tool;
}

inline constexpr float full_health = 100;
inline constexpr int player_radius = 5;
inline constexpr float throw_speed = 250;
inline constexpr float thrown_gravity = 380;
inline constexpr int blast_radius = 24;
inline constexpr float boomerang_range = 165;
inline constexpr int propeller_steps = 66;

/// It also has a SandBody, and a SandWalker that holds its health.
struct Player {
    loam::Vec2 aim{1, 0};  ///< Of length 1.
    float facing = 1;
    bool aims_at_pointer = false;
    bool digging = false;
    Item chosen = Item::fire;
    std::array<int, first_tool> items{2, 1, 2, 2};
    std::array<int, all_items.size() - first_tool> tools{};  ///< 1 for each that it has found.
    bool flying = false;
    int steps_flown = 0;  ///< Since it last stood or swam.

    /// How many it has.
    [[nodiscard]] int& stock(Item item) {
        const auto index = static_cast<std::size_t>(item);
        return is_tool(item) ? tools.at(index - first_tool) : items.at(index);
    }
    [[nodiscard]] int stock(Item item) const {
        const auto index = static_cast<std::size_t>(item);
        return is_tool(item) ? tools.at(index - first_tool) : items.at(index);
    }
};

/// It bursts on whatever it hits.
struct Thrown {
    Item item{};
    loam::Vec2 velocity{};
};

/// It flies straight out, cutting, and then back to the player through everything.
struct Boomerang {
    loam::Vec2 way{};
    float flown = 0;
    bool returns = false;
};

/// A pickup that flies to the player, since it may have been dropped in lava or under a rock.
struct Homing {
    float speed = 0;
};

/// A cart that has no cells yet.
struct ParkedCart {};

/// The tub of a cart that has been built.
struct PowderCart {
    int cells = 0;  ///< The most that it has had.
};

/// It opens when no creature is left.
struct Exit {};

enum class Outcome : std::uint8_t { playing, dead, escaped };

/// One attempt, as a resource.
struct Run {
    Start start{};  ///< Gives this world again.
    Outcome outcome = Outcome::playing;
    int steps_played = 0;
    int steps_since_end = 0;
    /// In a world from the sandbox, which no Start gives: where the player comes back.
    std::optional<loam::SandCluster> home{};

    bool menu_open = false;
};

/// Where the player of a generated world begins.
[[nodiscard]] inline std::optional<loam::IVec2> route_start(const Route& route) {
    if (route.points.empty()) return {};
    return route.points.front() - loam::IVec2{0, player_radius + 3};
}

[[nodiscard]] inline bool is_playing(const Mode& mode, const Run& run) {
    return !mode.sandbox && run.outcome == Outcome::playing;
}

// Events

/// Something blows up.
struct Detonation {
    loam::Vec2 position{};
    int radius = blast_radius;
};
/// A frost orb has landed.
struct FrostBurst {
    loam::Vec2 position{};
};

// Commands

struct SetMenu {
    bool open = true;
};
struct Restart {
    bool new_world = false;
};

// Cues

/// Specks that fly from a point. `speed` is a factor.
[[nodiscard]] inline loam::Burst spray(loam::Vec2 position, loam::Color color, int count,
                                       float speed = 1) {
    return {.effect = assets::specks,
            .position = position,
            .tint = color,
            .count = count,
            .speed = speed};
}
/// A cloud that lingers.
[[nodiscard]] inline loam::Burst dust(loam::Vec2 position, loam::Color color, int count) {
    return {.effect = assets::dust, .position = position, .tint = color, .count = count};
}
struct Blast {
    loam::Vec2 position{};
};

}  // namespace atoms
