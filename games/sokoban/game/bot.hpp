#pragma once

#include "game/state.hpp"
#include "puzzle/solver.hpp"

#include <functional>
#include <optional>

namespace sokoban {

/// Moves to play in place of the solver's. Like a keyboard, it is no part of a save.
struct Script {
    std::vector<Direction> moves;
    std::size_t played = 0;
};

/// A service that tells the bot what to do. A replay needs none of it, as it holds the bot's input.
struct BotOrders {
    std::optional<Script> script;
    /// Whether the solver goes on to the later levels.
    bool plays_on = false;
    /// Whether the program ends when there is nothing left to play.
    bool quits = false;
    /// Hears of each level once the solver is done with it. A broken one is `impossible`.
    std::function<void(const GameState&, Verdict)> report = [](const GameState&, Verdict) {};
};

}  // namespace sokoban
