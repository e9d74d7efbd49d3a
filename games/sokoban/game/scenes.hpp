#pragma once

#include "game/journey.hpp"
#include "game/state.hpp"

#include <loam/sim/scene.hpp>

namespace sokoban {

struct LevelChoice {
    int index = 0;  ///< Into the levels of the LevelFile.
};

/// Registered as "level" and "title".
void level_scene(loam::Scene& scene, const LevelChoice& choice);
void title_scene(loam::Scene& scene, const ShowTitle& title);

/// What both have: the board as entities, the rules that move them, and the meadow around it. An
/// empty board is a bare meadow.
void add_garden(loam::Scene& scene, const Board& board, GameState game);

}  // namespace sokoban
