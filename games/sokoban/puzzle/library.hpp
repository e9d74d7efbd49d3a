#pragma once

#include "puzzle/level.hpp"

namespace sokoban {

/// A collection that was opened during play. It is state, text and all, so that saves and replays
/// do without the file. The empty one stands for the levels that the game was started with.
struct LevelFile {
    std::string name;
    std::string text;

    friend bool operator==(const LevelFile&, const LevelFile&) = default;
};

/// A service that turns a LevelFile into levels, and remembers the last that it has read.
class Library {
public:
    explicit Library(Collection first = {}, bool all_chain = false);

    /// It lasts until another file is asked for.
    [[nodiscard]] const Collection& levels_of(const LevelFile& file);

private:
    [[nodiscard]] Collection with_rules(Collection collection) const;

    bool all_chain_;
    Collection first_;
    LevelFile last_file_;
    Collection last_;
};

}  // namespace sokoban
