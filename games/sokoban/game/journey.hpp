#pragma once

// What lasts from scene to scene, and the commands by which menus and files reach the game.

#include "puzzle/library.hpp"
#include "puzzle/scores.hpp"

namespace sokoban {

// ---- Commands. A Scores and a LevelFile are commands too, and replace the resource. ----

struct PlayLevel {
    int index = 0;
};

enum class Page { title, levels, settings };

/// Also the argument of the title scene.
struct ShowTitle {
    Page page = Page::title;
    /// The level that was left, to go on with. Without one, the scores decide.
    std::optional<int> level{};
};

/// The title's first button.
struct Continue {};
struct Pause {};
struct Resume {};

// ---- A resource ----

struct Record {
    /// The best score as it was before the win that is being shown.
    std::optional<Score> before;
};

// ---- A cue ----

struct Solved {
    std::string key;
    Score score;
};

[[nodiscard]] inline int level_to_continue(const ShowTitle& title, const Collection& collection,
                                           const Scores& scores) {
    return title.level ? *title.level : next_to_solve(collection, scores);
}

}  // namespace sokoban
