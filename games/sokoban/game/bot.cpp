// The bot reads the state and presses the same buttons as a player.

#include "game/bot.hpp"

#include "game/actions.hpp"
#include "game/animation.hpp"
#include "game/systems.hpp"

#include <loam/app/game.hpp>

namespace sokoban {

using namespace loam;

namespace {

Solution plan_for(const Level& level, const BotOrders& orders) {
    if (!level.board) return {Verdict::impossible};
    return orders.moves ? Solution{Verdict::solved, *orders.moves}
                        : solve(*level.board, level.rules);
}

struct Bot {
    bool has_plan = false;
    Solution plan;
    std::uint32_t played = 0;
    int wait = 0;
    bool done = false;

    void play(BotInput& input, const GameState& game, const Collection& collection,
              const BotOrders& orders) {
        constexpr int ticks_to_admire = 100;

        if (!std::exchange(has_plan, true)) plan = plan_for(collection.levels[game.level], orders);
        if (done || ++wait < slide_ticks) return;
        wait = 0;

        if (!game.solved && played < plan.moves.size()) {
            input.hold(actions::walk(plan.moves[played++]));
        } else if (!game.solved || game.ticks_solved >= ticks_to_admire) {
            done = true;
            orders.report(game, plan.verdict);
            if (orders.plays_on && game.level + 1 < std::ssize(collection.levels))
                input.hold(actions::next);
            else if (orders.quits)
                input.send(Quit{});
        }
    }
};

}  // namespace

void add_bot(Scene& scene) {
    scene.set_bot(Bot{});
}

}  // namespace sokoban
