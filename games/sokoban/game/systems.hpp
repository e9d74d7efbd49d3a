#pragma once

// The parts of the game. Systems run in the order in which they are added.

#include <loam/sim/scene.hpp>

namespace loam {
class Assets;
}

namespace sokoban {

/// Commands switch scenes, and bring in scores and level files.
void add_journey(loam::Scene& scene);
/// Keys and pads become Step, Undo and Restart events.
void add_controls(loam::Scene& scene);
/// So do taps and swipes.
void add_pointing(loam::Scene& scene);
/// Those events move the pieces, until the level is won.
void add_rules(loam::Scene& scene);
/// Transforms and sprites follow the pieces.
void add_animation(loam::Scene& scene);
/// A level is paused, scored, or left for its neighbours.
void add_level_flow(loam::Scene& scene);
void add_music(loam::Scene& scene);
/// Cues for the ear, and the music.
void add_sounds(loam::Scene& scene);
void add_bot(loam::Scene& scene);

// These only draw.
void add_meadow(loam::Scene& scene);
void add_effects(loam::Scene& scene);
/// Once, for all scenes.
void add_particle_effects(loam::Assets& cache);
void add_hud(loam::Scene& scene);
void add_win_card(loam::Scene& scene);
void add_pause_menu(loam::Scene& scene);
void add_title_menu(loam::Scene& scene);

}  // namespace sokoban
