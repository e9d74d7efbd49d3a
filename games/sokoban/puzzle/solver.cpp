// A best-first search over pushes. Positions that differ only in where the player stands within one
// area count as one, and the walks between pushes are filled in at the end.

#include "puzzle/solver.hpp"

#include <loam/core/hash.hpp>

#include <algorithm>
#include <limits>
#include <optional>
#include <queue>
#include <span>
#include <unordered_set>

namespace sokoban {

using namespace loam;

namespace {

/// The number of a cell that is not a wall. A board's sides are short enough for 16 bits.
using Cell = std::uint16_t;
using Distance = std::uint16_t;
constexpr Cell wall = std::numeric_limits<Cell>::max();
constexpr Distance unreachable = std::numeric_limits<Distance>::max();

// What never changes: the floor as a graph, and how far each cell is from each goal.
class FloorPlan {
public:
    explicit FloorPlan(const Board& board) : numbers_(board.tiles.size(), wall) {
        std::vector<IVec2> places;
        for (int y = 0; y < numbers_.size().y; ++y)
            for (int x = 0; x < numbers_.size().x; ++x) {
                const Tile tile = board.tiles[{x, y}];
                if (tile != Tile::floor && tile != Tile::goal) continue;
                numbers_[{x, y}] = static_cast<Cell>(places.size());
                places.emplace_back(x, y);
                is_goal_.push_back(tile == Tile::goal);
            }
        for (const IVec2 place : places)
            for (const Direction direction : directions)
                neighbours_.push_back(cell_at(place + offset(direction)));

        is_dead_.assign(size(), true);
        for (Cell cell = 0; cell < size(); ++cell)
            if (is_goal(cell)) add_distances_to(cell);
    }

    [[nodiscard]] Cell size() const { return static_cast<Cell>(is_goal_.size()); }
    [[nodiscard]] Cell cell_at(IVec2 place) const {
        return numbers_.contains(place) ? numbers_[place] : wall;
    }
    [[nodiscard]] Cell next(Cell cell, Direction direction) const {
        return neighbours_[cell * directions.size() + static_cast<std::size_t>(direction)];
    }
    [[nodiscard]] bool is_goal(Cell cell) const { return is_goal_[cell]; }
    /// No goal can be reached from here, under either rule.
    [[nodiscard]] bool is_dead(Cell cell) const { return is_dead_[cell]; }
    /// For each goal and cell, the pushes that a box needs on an empty board.
    [[nodiscard]] const std::vector<std::vector<Distance>>& distances() const { return distances_; }

private:
    void add_distances_to(Cell goal) {
        std::vector<Distance>& pushes = distances_.emplace_back(size(), unreachable);
        pushes[goal] = 0;
        std::vector<Cell> queue{goal};
        for (std::size_t head = 0; head < queue.size(); ++head) {
            const Cell cell = queue[head];
            is_dead_[cell] = false;
            for (const Direction pull : directions) {
                const Cell from = next(cell, pull);
                if (from == wall || next(from, pull) == wall || pushes[from] != unreachable)
                    continue;
                pushes[from] = static_cast<Distance>(pushes[cell] + 1);
                queue.push_back(from);
            }
        }
    }

    Grid<Cell> numbers_;
    std::vector<Cell> neighbours_;
    std::vector<bool> is_goal_;
    std::vector<bool> is_dead_;
    std::vector<std::vector<Distance>> distances_;
};

// Boxes look alike, so pushing a row is the same as moving its first box past its last.
struct Push {
    Cell from = wall;
    Cell to = wall;
    Direction direction{};
};

struct Node {
    std::uint32_t parent = 0;
    std::uint32_t pushes = 0;
    Push push;  ///< What led here. The player stands where the box was.
};

class Search {
public:
    Search(const Board& board, Rules rules, std::int64_t effort)
        : plan_(board), rules_(rules), effort_(effort), has_box_(plan_.size()),
          came_by_(plan_.size()) {
        for (const IVec2 box : board.boxes) boxes_.push_back(plan_.cell_at(box));
        std::ranges::sort(boxes_);  // loam: portable, since no two share a cell
        add({.push = {.from = plan_.cell_at(board.player)}}, boxes_);
    }

    Solution run() {
        while (!open_.empty()) {
            if (effort_ < 0) return {Verdict::too_hard};
            const std::uint32_t node = open_.top().second;
            open_.pop();
            enter(node);
            if (std::ranges::all_of(boxes_, [&](Cell box) { return plan_.is_goal(box); }))
                return {Verdict::solved, moves_to(node)};
            if (is_first_visit()) expand(node);
        }
        return {Verdict::impossible};
    }

private:
    void add(const Node& node, std::span<const Cell> boxes) {
        // Trusting the estimate more than the pushes so far finds a good solution much sooner.
        constexpr std::uint32_t greed = 3;
        constexpr std::int64_t cost_of_keeping = 150;  // bounds the memory too

        open_.emplace(node.pushes + greed * estimate(boxes), nodes_.size());
        nodes_.push_back(node);
        kept_boxes_.insert(kept_boxes_.end(), boxes.begin(), boxes.end());
        effort_ -= cost_of_keeping + std::ssize(boxes) * std::ssize(boxes);
    }

    // Gives each goal in turn the nearest box that is left.
    std::uint32_t estimate(std::span<const Cell> boxes) {
        constexpr Distance mismatch = 30;
        unmatched_.assign(boxes.begin(), boxes.end());
        std::uint32_t total = 0;
        for (const std::vector<Distance>& pushes : plan_.distances()) {
            const auto nearest =
                std::ranges::min_element(unmatched_, {}, [&](Cell box) { return pushes[box]; });
            total += pushes[*nearest] == unreachable ? mismatch : pushes[*nearest];
            *nearest = unmatched_.back();
            unmatched_.pop_back();
        }
        return total;
    }

    // Sets the node's boxes out, and finds where the player can walk among them.
    void enter(std::uint32_t node) {
        for (const Cell box : boxes_) has_box_[box] = 0;
        std::copy_n(&kept_boxes_[node * boxes_.size()], boxes_.size(), boxes_.begin());
        for (const Cell box : boxes_) has_box_[box] = 1;

        for (const Cell cell : area_) came_by_[cell].reset();
        area_.assign(1, nodes_[node].push.from);
        came_by_[area_.front()] = Direction{};
        for (std::size_t head = 0; head < area_.size(); ++head)
            for (const Direction direction : directions) {
                const Cell cell = plan_.next(area_[head], direction);
                if (cell == wall || holds_box(cell) || came_by_[cell]) continue;
                came_by_[cell] = direction;
                area_.push_back(cell);
            }
        effort_ -= std::ssize(area_) * std::ssize(directions);
    }

    bool is_first_visit() {
        const Cell corner = std::ranges::min(area_);
        return visited_.insert(hash_bytes(std::as_bytes(std::span(boxes_)), corner)).second;
    }

    void expand(std::uint32_t node) {
        for (const Cell box : boxes_)
            for (const Direction direction : directions) {
                const Push push{box, landing(box, direction), direction};
                if (push.to == wall || plan_.is_dead(push.to) || freezes(push)) continue;
                moved_ = boxes_;
                *std::ranges::find(moved_, box) = push.to;
                std::ranges::sort(moved_);  // loam: portable, since no two share a cell
                add({node, nodes_[node].pushes + 1, push}, moved_);
            }
    }

    // The free cell that a push would fill, or `wall` if the push cannot be made.
    [[nodiscard]] Cell landing(Cell box, Direction direction) const {
        const Cell behind = plan_.next(box, opposite(direction));
        if (behind == wall || !came_by_[behind]) return wall;
        Cell cell = plan_.next(box, direction);
        while (rules_ == Rules::chain && holds_box(cell)) cell = plan_.next(cell, direction);
        return holds_box(cell) ? wall : cell;
    }

    // Whether the push completes a 2x2 block of walls and boxes, which nothing can move again, with
    // a box off its goal.
    [[nodiscard]] bool freezes(const Push& push) const {
        if (rules_ == Rules::chain) return false;
        const auto is_box = [&](Cell cell) {
            return cell == push.to || (cell != push.from && holds_box(cell));
        };
        for (const Direction across : {Direction::left, Direction::right})
            for (const Direction along : {Direction::up, Direction::down}) {
                const Cell side = plan_.next(push.to, across);
                const Cell end = plan_.next(push.to, along);
                const Cell corner = side != wall  ? plan_.next(side, along)
                                    : end != wall ? plan_.next(end, across)
                                                  : wall;
                const std::array block{push.to, side, end, corner};
                if (std::ranges::all_of(block, [&](Cell c) { return c == wall || is_box(c); }) &&
                    std::ranges::any_of(block,
                                        [&](Cell c) { return c != wall && !plan_.is_goal(c); }))
                    return true;
            }
        return false;
    }

    [[nodiscard]] bool holds_box(Cell cell) const { return cell != wall && has_box_[cell] != 0; }

    std::vector<Direction> moves_to(std::uint32_t node) {
        std::vector<Direction> moves;
        for (; node != 0; node = nodes_[node].parent) {
            const Push push = nodes_[node].push;
            enter(nodes_[node].parent);
            moves.push_back(push.direction);
            for (Cell cell = plan_.next(push.from, opposite(push.direction)); cell != area_.front();
                 cell = plan_.next(cell, opposite(moves.back())))
                moves.push_back(*came_by_[cell]);
        }
        std::ranges::reverse(moves);
        return moves;
    }

    FloorPlan plan_;
    Rules rules_;
    std::int64_t effort_;

    std::vector<Node> nodes_;
    std::vector<Cell> kept_boxes_;               // each node's boxes in turn, sorted
    std::unordered_set<std::uint64_t> visited_;  // loam: portable, since it is only searched
    // Cost, then node, so that no two entries tie.
    using Entry = std::pair<std::uint32_t, std::uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;  // loam: portable

    // The position that was entered last.
    std::vector<Cell> boxes_;
    std::vector<std::uint8_t> has_box_;
    std::vector<Cell> area_;
    std::vector<std::optional<Direction>> came_by_;

    std::vector<Cell> moved_;
    std::vector<Cell> unmatched_;
};

}  // namespace

Solution solve(const Board& board, Rules rules, std::int64_t effort) {
    // The table of distances and a single expansion must fit the effort too.
    const std::int64_t boxes = std::ssize(board.boxes);
    const std::int64_t cells = std::int64_t{board.tiles.size().x} * board.tiles.size().y;
    if (4 * boxes * (cells + boxes * boxes) > effort) return {Verdict::too_hard};
    return Search(board, rules, effort).run();
}

}  // namespace sokoban
