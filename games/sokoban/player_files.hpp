#pragma once

// A tick touches no file. These plugins do, and speak to the game by commands and cues. Both come
// after `menus()`, and are left out when a bot or a replay plays.

#include "puzzle/scores.hpp"

#include <loam/app/game.hpp>

namespace sokoban {

/// Brings in the best scores, and writes each new one in the tick of its win.
[[nodiscard]] loam::PluginMaker score_storage();
/// Opens a level file that is chosen or dropped on the window, or shows why it cannot.
[[nodiscard]] loam::PluginMaker level_drops();

/// For Game::take_over. It also knows a folder by a score for one of the game's own levels, and
/// merges the scores, so that those of several uploads add up.
[[nodiscard]] bool take_over_scores(const loam::EarlierFiles& earlier);

/// Empty if this run keeps no scores.
[[nodiscard]] std::string scores_path(const loam::Launch& launch);

}  // namespace sokoban
