#pragma once

// The parts of the game, one file each. Systems run in the order in which they are added.

#include <loam/sim/scene.hpp>

namespace sokoban {

/// Actions become Step, Undo and Restart events, or a change of level.
void add_controls(loam::Scene& scene);
/// Those events move the pieces, until the level is won.
void add_rules(loam::Scene& scene);
/// Transforms and sprites follow the pieces.
void add_animation(loam::Scene& scene);
/// Cues for the ear, and the music.
void add_sounds(loam::Scene& scene);
void add_bot(loam::Scene& scene);

// These only draw.
void add_meadow(loam::Scene& scene);
void add_effects(loam::Scene& scene);
void add_hud(loam::Scene& scene);

}  // namespace sokoban
