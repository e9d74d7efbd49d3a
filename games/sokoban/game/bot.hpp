#pragma once

#include "game/state.hpp"
#include "puzzle/solver.hpp"

#include <functional>
#include <optional>

namespace sokoban {

/// A service that tells the bot what to do. A replay needs none of it, as it holds the bot's input.
struct BotOrders {
    /// Played in place of the solver's solution.
    std::optional<std::vector<Direction>> moves;
    /// Whether it goes on to the later levels.
    bool plays_on = false;
    /// Whether it ends the program when it has nothing left to do.
    bool quits = false;
    /// Hears of each level once the bot is done with it. A broken one is `impossible`.
    std::function<void(const GameState&, Verdict)> report = [](const GameState&, Verdict) {};
};

}  // namespace sokoban
