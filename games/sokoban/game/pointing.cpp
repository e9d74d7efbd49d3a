// Play by mouse or finger: a swipe is a step, and a tap sends the gardener to that cell.

#include "game/actions.hpp"
#include "game/animation.hpp"
#include "game/state.hpp"
#include "game/systems.hpp"
#include "puzzle/route.hpp"
#include "view/look.hpp"

#include <algorithm>

namespace sokoban {

using namespace loam;

namespace {

struct Tapped {
    IVec2 cell{};
};

Direction direction_of(Vec2 way) {
    return std::ranges::max(directions, {},
                            [way](Direction other) { return dot(way, Vec2(offset(other))); });
}

struct Pointing {
    std::optional<Vec2> touched;  ///< Until the pointer is let go, or has swiped.

    void process(const Input& input, Single<const Camera> camera, EventWriter<Step> steps,
                 EventWriter<Tapped> taps) {
        if (input[actions::walk_to].pressed) touched = input.pointer();
        if (!touched) return;

        // A share of the view, so that a swipe is as long on the screen in any level.
        const float swipe = std::max(camera->size.x, camera->size.y) / 24;
        if (distance(*touched, input.pointer()) > swipe) {
            steps.send({direction_of(input.pointer() - *touched)});
            touched.reset();
        } else if (!input[actions::walk_to].held) {
            taps.send({IVec2(glm::floor(*touched / float{sheet::tile}))});
            touched.reset();
        }
    }
};

struct Strolling {
    std::vector<Direction> route;  ///< The next step is the last.
    int expected_moves = 0;
    int wait = 0;

    void process(EventReader<Tapped> taps, Single<const Cell, With<Player>> hero,
                 Query<const Cell, With<Box>> boxes, const Board& start, const GameState& game,
                 EventWriter<Step> steps) {
        // Any other move, or an undo, has put the gardener off the route.
        if (game.moves() != expected_moves) route.clear();
        for (const Tapped tap : taps) {
            Board now{.tiles = start.tiles, .player = hero->at};
            for (const Cell& box : boxes) now.boxes.push_back(box.at);
            plan(now, tap.cell);
        }
        if (route.empty() || --wait > 0) return;

        steps.send({route.back()});
        route.pop_back();
        expected_moves = game.moves() + 1;
        wait = slide_ticks;
    }

    void plan(const Board& board, IVec2 target) {
        const IVec2 way = target - board.player;
        route = route_to(board, target);
        std::ranges::reverse(route);
        // What is in line and cannot be walked to, such as a crate, is stepped toward.
        if (route.empty() && (way.x == 0) != (way.y == 0)) route = {direction_of(way)};
        wait = 0;
    }
};

}  // namespace

void add_pointing(Scene& scene) {
    scene.add_system<Pointing>();
    scene.add_system<Strolling>();
}

}  // namespace sokoban
