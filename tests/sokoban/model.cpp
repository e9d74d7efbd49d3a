#include "model.hpp"

#include "support/results.hpp"

#include <algorithm>
#include <unordered_set>

namespace sokoban::model {

using namespace loam;

namespace {

bool has_box(const Board& board, IVec2 cell) {
    return std::ranges::count(board.boxes, cell) > 0;
}

}  // namespace

Step step(Board& board, Rules rules, Direction direction) {
    const IVec2 next = board.player + offset(direction);
    IVec2 end = next;
    int boxes = 0;
    for (; has_box(board, end); end += offset(direction)) ++boxes;
    if (!board.tiles.contains(end) || board.tiles[end] == Tile::wall) return Step::blocked;
    if (boxes > 1 && rules == Rules::classic) return Step::blocked;

    board.player = next;
    std::ranges::replace(board.boxes, next, end);
    return boxes > 0 ? Step::pushed : Step::walked;
}

bool is_solved(const Board& board) {
    return std::ranges::all_of(board.boxes,
                               [&](IVec2 box) { return board.tiles[box] == Tile::goal; });
}

bool solves(Board board, Rules rules, std::span<const Direction> moves) {
    for (const Direction move : moves)
        if (is_solved(board) || step(board, rules, move) == Step::blocked) return false;
    return is_solved(board);
}

bool can_be_solved(const Board& board, Rules rules) {
    std::unordered_set<std::string> seen;
    std::vector<Board> waiting{board};
    while (!waiting.empty()) {
        const Board position = std::move(waiting.back());
        waiting.pop_back();
        if (is_solved(position)) return true;
        for (const Direction direction : directions) {
            Board next = position;
            if (step(next, rules, direction) != Step::blocked &&
                seen.insert(picture_of(next)).second)
                waiting.push_back(std::move(next));
        }
    }
    return false;
}

std::string picture_of(const Board& board) {
    std::string picture;
    for (int y = 0; y < board.tiles.size().y; ++y) {
        for (int x = 0; x < board.tiles.size().x; ++x) {
            const IVec2 cell{x, y};
            const std::string_view symbols = board.tiles[cell] == Tile::wall   ? "###"
                                             : board.tiles[cell] == Tile::goal ? ".*+"
                                                                               : " $@";
            picture += symbols[has_box(board, cell) ? 1 : cell == board.player ? 2 : 0];
        }
        picture.erase(picture.find_last_not_of(' ') + 1) += '|';
    }
    return picture;
}

Board board_from(std::string_view text) {
    return test::must(test::must(read_collection(text, "board")).levels.front().board);
}

Board random_board(Random& random) {
    Board board{.tiles = Grid<Tile>({7, 6}, Tile::wall)};
    std::vector<IVec2> floor;
    for (int y = 1; y <= 4; ++y)
        for (int x = 1; x <= 5; ++x)
            if (y == 2 || random.chance(0.8F)) floor.emplace_back(x, y);
    for (const IVec2 cell : floor) board.tiles[cell] = Tile::floor;

    // Boxes start away from the outer wall, or next to none of the boards would have a solution.
    random.shuffle(floor);
    std::ranges::stable_partition(floor,
                                  [](IVec2 cell) { return IRect{{2, 2}, {3, 2}}.contains(cell); });
    board.boxes.assign(floor.begin(), floor.begin() + random.integer(1, 3));
    board.player = floor.back();
    random.shuffle(floor);
    for (std::size_t goal = 0; goal < board.boxes.size(); ++goal)
        board.tiles[floor[goal]] = Tile::goal;
    return board;
}

}  // namespace sokoban::model
