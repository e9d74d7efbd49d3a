#pragma once

// The platformer's components, resources, commands and cues. Lengths are in cells.

#include "assets.hpp"
#include "game/contract.hpp"
#include "world/generator.hpp"

#include <loam/gfx/particles.hpp>
#include <loam/sand/sand_body.hpp>

namespace atoms {

inline constexpr std::array all_items{Item::water, Item::oil, Item::fire, Item::bomb};

inline constexpr float full_health = 100;
inline constexpr int player_radius = 5;
inline constexpr float throw_speed = 250;
inline constexpr float thrown_gravity = 380;
inline constexpr int blast_radius = 24;

/// It also has a SandBody, and a SandWalker that holds its health.
struct Player {
    loam::Vec2 aim{1, 0};  ///< Of length 1.
    float facing = 1;
    bool aims_at_pointer = false;
    bool digging = false;
    Item chosen = Item::fire;
    std::array<int, all_items.size()> items{2, 1, 2, 2};

    [[nodiscard]] int& stock(Item item) { return items.at(static_cast<std::size_t>(item)); }
    [[nodiscard]] int stock(Item item) const { return items.at(static_cast<std::size_t>(item)); }
};

/// It bursts on whatever it hits.
struct Thrown {
    Item item{};
    loam::Vec2 velocity{};
};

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
struct Blast {
    loam::Vec2 position{};
};

}  // namespace atoms
