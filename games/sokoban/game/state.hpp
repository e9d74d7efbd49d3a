#pragma once

// All that the game knows, as plain structs. Loam reflects them, so hashes, snapshots and replays
// need no code here.

#include "puzzle/level.hpp"
#include "puzzle/moves.hpp"

#include <vector>

namespace sokoban {

// ---- Components ----

/// Where a piece is by the rules. Its Transform, which is where it is drawn, follows.
struct Cell {
    loam::IVec2 at{};
};

struct Floor {};
struct Goal {};
struct Wall {};
struct Box {
    bool on_goal = false;
};
struct Player {
    Direction facing = Direction::down;
    bool pushing = false;
};

/// Gives way to a push.
struct Movable {};
/// Stops one.
struct Immovable {};

// ---- Resources ----

/// Enough to take a move back.
struct Move {
    Direction direction{};
    int boxes_pushed = 0;
};

/// The Board, as the level began, is a resource too.
struct GameState {
    int level = 0;  ///< From 0.
    int level_count = 1;
    Rules rules = Rules::classic;
    loam::IVec2 board_size{};

    std::vector<Move> history{};
    int pushes = 0;
    bool solved = false;
    int ticks_solved = 0;

    [[nodiscard]] int moves() const { return static_cast<int>(history.size()); }
    /// After the last level comes the first.
    [[nodiscard]] int level_after(int steps) const {
        return (level + level_count + steps % level_count) % level_count;
    }
};

// ---- Events: what the player asks for ----

struct Step {
    Direction direction{};
};
struct Undo {};
struct Restart {};

// ---- Cues: what happened, for the eye and the ear ----

struct Pushed {
    loam::IVec2 from{};  ///< The cell that the nearest box has left.
    Direction direction{};
};
struct Bloomed {
    loam::IVec2 cell{};
};

}  // namespace sokoban
