#pragma once

#include <loam/sim/scene.hpp>

namespace sokoban {

struct LevelChoice {
    int index = 0;  ///< Into the Collection, which is a service.
};

/// The game's one scene, registered as "level".
void level_scene(loam::Scene& scene, const LevelChoice& choice);

}  // namespace sokoban
