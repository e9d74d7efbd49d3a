// The rules of Sokoban. They see cells and markers, and nothing of keys or sprites.

#include "game/state.hpp"
#include "game/systems.hpp"

namespace sokoban {

using namespace loam;

namespace {

template <class Marker>
using Pieces = Query<Entity, const Cell, With<Marker>>;

/// The piece on a cell, if any. At a few moves a second, looking at them all is fast enough.
template <class Marker>
Entity piece_at(Pieces<Marker> pieces, IVec2 place) {
    for (auto [entity, cell] : pieces)
        if (cell.at == place) return entity;
    return {};
}

void move_player(EventReader<Step> steps, Single<Player, Cell> hero, Pieces<Movable> movables,
                 Pieces<Immovable> immovables, Query<Cell> cells, GameState& game, Cues& cues) {
    if (game.solved) return;
    auto [player, cell] = *hero;
    for (const Step step : steps) {
        const IVec2 ahead = offset(step.direction);
        const IVec2 next = cell.at + ahead;
        IVec2 end = next;
        int row = 0;
        for (; piece_at(movables, end); end += ahead) ++row;

        const bool stopped = piece_at(immovables, end) || !IRect{{}, game.board_size}.contains(end);
        const bool too_heavy = row > 1 && game.rules != Rules::chain;
        player = {.facing = step.direction, .pushing = row > 0};
        if (stopped || too_heavy) continue;

        // The farthest first, so that no two ever share a cell.
        for (; end != next; end -= ahead) cells.get(piece_at(movables, end - ahead)).at = end;
        cell.at = next;
        game.history.push_back({step.direction, row});
        if (row > 0) {
            ++game.pushes;
            cues.emit(Pushed{next, step.direction});
        }
    }
}

void take_back(EventReader<Undo> undos, EventReader<Restart> restarts, Single<Player, Cell> hero,
               Pieces<Movable> movables, Query<Cell> cells, GameState& game) {
    auto [player, cell] = *hero;
    std::size_t moves = restarts.empty() ? undos.size() : game.history.size();
    for (; moves > 0 && !game.history.empty(); --moves) {
        const Move move = game.history.back();
        game.history.pop_back();

        const IVec2 ahead = offset(move.direction);
        for (int box = 1; box <= move.boxes_pushed; ++box)
            cells.get(piece_at(movables, cell.at + ahead * box)).at -= ahead;
        cell.at -= ahead;
        player = {.facing = game.history.empty() ? Direction::down : move.direction};
        if (move.boxes_pushed > 0) --game.pushes;
    }
}

void notice_goals(Query<Box, const Cell, Changed<Cell>> moved_boxes, Pieces<Goal> goals) {
    for (auto [box, cell] : moved_boxes) box.on_goal = static_cast<bool>(piece_at(goals, cell.at));
}

void check_win(Query<const Box> boxes, GameState& game) {
    game.solved = true;
    for (const Box& box : boxes) game.solved = game.solved && box.on_goal;
    game.ticks_solved = game.solved ? game.ticks_solved + 1 : 0;
}

}  // namespace

void add_rules(Scene& scene) {
    scene.add_system<move_player>();
    scene.add_system<take_back>();
    scene.add_system<notice_goals>();
    scene.add_system<check_win>();
}

}  // namespace sokoban
