#include "puzzle/route.hpp"

#include <algorithm>
#include <optional>

namespace sokoban {

using namespace loam;

std::vector<Direction> route_to(const Board& board, IVec2 target) {
    Grid<Tile> open = board.tiles;
    for (const IVec2 box : board.boxes) open[box] = Tile::wall;
    const auto take = [&](IVec2 cell) {
        return open.contains(cell) && std::exchange(open[cell], Tile::wall) >= Tile::floor;
    };
    if (!take(target)) return {};

    // Spreading out from the target leaves each cell with its way there.
    Grid<std::optional<Direction>> onward(open.size());
    std::vector<IVec2> reached{target};
    for (std::size_t next = 0; next < reached.size(); ++next)
        for (const Direction way : directions)
            if (const IVec2 cell = reached[next] - offset(way); take(cell)) {
                onward[cell] = way;
                reached.push_back(cell);
            }

    std::vector<Direction> route;
    for (IVec2 cell = board.player; const auto way = onward[cell]; cell += offset(*way))
        route.push_back(*way);
    return route;
}

}  // namespace sokoban
