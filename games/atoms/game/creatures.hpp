#pragma once

// The creatures' state. Each also has a Transform and a SandWalker, and a SandBody while the camera
// is near enough for the sand around it to run.

#include "game/layout.hpp"

#include <loam/sand/sand_body.hpp>
#include <loam/sim/scene.hpp>

namespace atoms {

/// An attack goes through these in turn.
enum class Mood : std::uint8_t {
    calm,
    warning,  ///< It stands still and shows what is coming.
    attacking,
    spent,
};

/// While any is left, the exit stays shut.
struct Creature {
    Species species{};
    loam::Vec2 home{};
    Mood mood = Mood::calm;
    int steps = 0;  ///< In that mood; while it is calm, only those at home.
    float facing = -1;
    int steps_until_bite = 0;
    int steps_since_harm = 1000;
    float last_health = 0;
};

/// What a toad or a cinder has spat.
struct Spit {
    Species of{};
    loam::Vec2 velocity{};
};

/// What all of one species share. Lengths are in cells.
struct Traits {
    loam::IVec2 radii;
    float sight;
    float range;  ///< How far from home it goes.
    float bite;   ///< What its touch takes from the player.
    int warning_steps;
    int attack_steps;
    int spent_steps;
    loam::SandHazards hazards;
};

[[nodiscard]] const Traits& traits_of(Species species);

/// A creature that has no body yet.
void spawn_creature(loam::Commands& commands, const PlacedCreature& placed);

/// Takes that share of a creature's full health.
void wound(loam::SandWalker& walker, float share);

/// From `point` to the creature's outline, roughly; negative inside.
[[nodiscard]] float gap_to(const Creature& creature, loam::Vec2 middle, loam::Vec2 point);

/// Whether something at that place is so near to the view that its sand runs, with `slack` to
/// spare.
[[nodiscard]] inline bool is_near_view(loam::Vec2 place, loam::Vec2 camera, float slack = 0) {
    const loam::Vec2 gap = glm::abs(place - camera);
    return gap.x < 330 + slack && gap.y < 210 + slack;
}

}  // namespace atoms
