// A bot reads the state and presses the same buttons as a player.

#include "game/bot.hpp"

#include "game/actions.hpp"
#include "game/animation.hpp"
#include "game/journey.hpp"
#include "game/systems.hpp"

#include <loam/app/game.hpp>

namespace sokoban {

using namespace loam;

namespace {

/// A bot acts once for each slide, and lets a win be enjoyed.
bool is_its_turn(const Time& time, const GameState& game) {
    constexpr int ticks_to_admire = 100;
    return !time.paused && (time.step + 1) % slide_ticks == 0 &&
           (!game.solved || game.ticks_solved >= ticks_to_admire);
}

// A saved game may be paused.
void resume(BotInput& input, const Time& time) {
    if (time.paused) input.send(Resume{});
}

void play_script(BotInput& input, BotOrders& orders, const GameState& game) {
    if (!orders.script) return;
    Script& script = *orders.script;
    if (!game.solved && script.played < script.moves.size())
        input.hold(actions::walk(script.moves[script.played++]));
    else if (orders.quits)
        input.send(Quit{});
}

struct Solver {
    bool has_plan = false;
    Solution plan;
    std::uint32_t played = 0;
    bool has_reported = false;

    void play(BotInput& input, const BotOrders& orders, const GameState& game, const Board& board,
              const Scenes& scenes) {
        if (orders.script || scenes.switching()) return;

        if (!has_plan) {
            plan = board.boxes.empty() ? Solution{Verdict::impossible} : solve(board, game.rules);
            has_plan = true;
            input.hold(actions::restart);  // a saved game may be half played
        } else if (!game.solved && played < plan.moves.size()) {
            input.hold(actions::walk(plan.moves[played++]));
        } else {
            if (!std::exchange(has_reported, true)) orders.report(game, plan.verdict);
            if (orders.plays_on && game.level + 1 < game.level_count)
                input.hold(actions::next);
            else if (orders.quits)
                input.send(Quit{});
        }
    }
};

}  // namespace

void add_bot(Scene& scene) {
    scene.set_bot<resume>();
    scene.set_bot<play_script>().run_if<is_its_turn>();
    scene.set_bot(Solver{}).run_if<is_its_turn>();
}

}  // namespace sokoban
