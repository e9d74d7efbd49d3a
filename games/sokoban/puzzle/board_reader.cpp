#include "puzzle/board_reader.hpp"

#include "puzzle/moves.hpp"
#include "puzzle/run_length.hpp"

#include <algorithm>
#include <optional>

namespace sokoban {

using namespace loam;

namespace {

constexpr std::size_t longest_side = longest_board_side;

// A board in the standard symbols, with its place in the file.
struct Picture {
    std::vector<std::string> rows;
    std::vector<std::size_t> lines;
    std::size_t width = 0;

    [[nodiscard]] IVec2 size() const { return {width, rows.size()}; }
    [[nodiscard]] char at(IVec2 cell) const {
        const std::string& row = rows[cell.y];
        return cell.x < std::ssize(row) ? row[cell.x] : ' ';
    }
};

std::string standardised(std::string_view row) {
    constexpr std::size_t tab_stop = 8;
    constexpr std::string_view aliases = "-_pPbB";
    constexpr std::string_view meanings = "  @+$*";

    std::string standard;
    for (const char symbol : row) {
        const std::size_t alias = aliases.find(symbol);
        if (symbol == '\t')
            standard.append(tab_stop - standard.size() % tab_stop, ' ');
        else
            standard += alias == std::string_view::npos ? symbol : meanings[alias];
    }
    standard.erase(standard.find_last_not_of(' ') + 1);
    return standard;
}

// One line of a file holds several rows if they end in '|'.
Result<> add_line(Picture& picture, const Row& row, std::size_t& cost) {
    const std::size_t stray = row.text.find_first_not_of(row_symbols);
    if (stray != std::string_view::npos)
        return fail("found '{}' in column {}, expected one of # @ + $ * . or a floor",
                    character_at(row.text, stray), stray + 1);

    constexpr std::size_t longest_line = longest_side * (longest_side + 1);
    const auto expanded = expand_run_lengths(row.text, longest_line);
    cost += expanded ? expanded->size() : longest_line;
    if (!expanded) return fail("cannot read the row: {}", expanded.error().message);

    std::string_view rest = *expanded;
    do {
        const std::string_view part = rest.substr(0, rest.find('|'));
        rest.remove_prefix(std::min(part.size() + 1, rest.size()));
        picture.rows.push_back(standardised(part));
        picture.lines.push_back(row.line);
        picture.width = std::max(picture.width, picture.rows.back().size());
        if (picture.width > longest_side || picture.rows.size() > longest_side)
            return fail("the board is larger than {0} by {0} cells", longest_side);
    } while (!rest.empty());
    return {};
}

void remove_indent(Picture& picture) {
    std::size_t indent = picture.width;
    for (const std::string& row : picture.rows)
        indent = std::min(indent, row.find_first_not_of(' '));
    for (std::string& row : picture.rows) row.erase(0, indent);
    picture.width -= indent;
}

std::vector<IVec2> find_all(const Picture& picture, std::string_view symbols) {
    std::vector<IVec2> cells;
    for (int y = 0; y < picture.size().y; ++y)
        for (int x = 0; x < picture.size().x; ++x)
            if (symbols.find(picture.at({x, y})) != std::string_view::npos)
                cells.emplace_back(x, y);
    return cells;
}

// The cells that can be reached from `start` without crossing a barrier, nearest first.
std::vector<IVec2> flood(const Picture& picture, IVec2 start, std::string_view barriers) {
    Grid<std::uint8_t> seen{picture.size(), 0};
    seen[start] = 1;
    std::vector<IVec2> reached{start};
    for (std::size_t next = 0; next < reached.size(); ++next)
        for (const Direction direction : directions) {
            const IVec2 cell = reached[next] + offset(direction);
            if (!seen.contains(cell) || seen[cell] != 0) continue;
            seen[cell] = 1;
            if (barriers.find(picture.at(cell)) == std::string_view::npos) reached.push_back(cell);
        }
    return reached;
}

// Some authors build a part of the outer wall from boxes on goals, so those count as walls here.
std::optional<IVec2> find_way_out(const Picture& picture, IVec2 player) {
    const IRect inside = IRect{.size = picture.size()}.grown(-1);
    for (const IVec2 cell : flood(picture, player, "#*"))
        if (!inside.contains(cell) || cell.x >= std::ssize(picture.rows[cell.y])) return cell;
    return std::nullopt;
}

Result<Board> build_board(const Picture& picture, std::string_view source) {
    const std::vector<IVec2> players = find_all(picture, "@+");
    const std::vector<IVec2> boxes = find_all(picture, "$*");
    const std::vector<IVec2> goals = find_all(picture, ".*+");

    const std::size_t line = picture.lines.front();
    if (players.empty()) return fail("{}:{}: the board has no player (@)", source, line);
    if (players.size() > 1)
        return fail("{}:{}: found a second player, expected one", source,
                    picture.lines[players[1].y]);
    if (boxes.empty()) return fail("{}:{}: the board has no box ($)", source, line);
    if (boxes.size() != goals.size())
        return fail("{}:{}: the board has {} {} but {} {}", source, line, boxes.size(),
                    boxes.size() == 1 ? "box" : "boxes", goals.size(),
                    goals.size() == 1 ? "goal" : "goals");
    if (const auto gap = find_way_out(picture, players.front()))
        return fail("{}:{}: the outer wall is open, so the player could walk out", source,
                    picture.lines[gap->y]);

    Board board{.tiles{picture.size(), Tile::outside}, .boxes = boxes, .player = players.front()};
    for (const IVec2 cell : find_all(picture, "#")) board.tiles[cell] = Tile::wall;
    for (const IVec2 cell : flood(picture, board.player, "#")) board.tiles[cell] = Tile::floor;
    for (const IVec2 cell : boxes) board.tiles[cell] = Tile::floor;
    for (const IVec2 cell : goals) board.tiles[cell] = Tile::goal;
    return board;
}

}  // namespace

Result<Board> BoardReader::read(std::span<const Row> rows) {
    ++boards_;
    Picture picture;
    std::size_t characters = 0;
    Result<> added;
    const auto broken = std::ranges::find_if(
        rows, [&](const Row& row) { return !(added = add_line(picture, row, characters)); });
    cells_ += std::max(characters, picture.width * picture.rows.size());
    if (broken != rows.end())
        return fail("{}:{}: {}", source_, broken->line, added.error().message);

    remove_indent(picture);
    return build_board(picture, source_);
}

Result<> BoardReader::check_total() const {
    constexpr std::size_t most_boards = 100'000;
    constexpr std::size_t most_cells = 16'000'000;

    if (boards_ > most_boards) return fail("{}: more than {} levels", source_, most_boards);
    if (cells_ > most_cells)
        return fail("{}: the levels come to more than {} cells", source_, most_cells);
    return {};
}

}  // namespace sokoban
