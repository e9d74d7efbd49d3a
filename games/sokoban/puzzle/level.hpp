#pragma once

// A puzzle as plain data: what the readers produce, and what the solver and the game start from.

#include <loam/core/grid.hpp>
#include <loam/core/math.hpp>
#include <loam/core/result.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace sokoban {

enum class Rules {
    classic,  ///< The player can push one box.
    chain,    ///< The player can push a whole row of boxes.
};

enum class Tile : std::uint8_t { outside, wall, floor, goal };

struct Board {
    loam::Grid<Tile> tiles;
    std::vector<loam::IVec2> boxes;  ///< As many as there are goals.
    loam::IVec2 player{};
};

struct Level {
    std::string title;
    /// A broken level keeps its place in the collection, so that the others keep their numbers.
    loam::Result<Board> board;
    Rules rules = Rules::classic;
    std::string hint;
};

struct Collection {
    std::string title;
    std::string author;
    std::vector<Level> levels;

    /// A save made with another collection can ask for any index. It gets a broken level.
    [[nodiscard]] const Level& level(int index) const;
};

}  // namespace sokoban
