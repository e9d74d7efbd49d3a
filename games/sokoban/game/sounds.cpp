// What the game sounds like. It tells what happened from how the state has changed.

#include "assets.hpp"
#include "game/state.hpp"
#include "game/systems.hpp"

#include <array>

namespace sokoban {

using namespace loam;

namespace {

namespace sounds = assets::sounds;

struct Footsteps {
    int moves = 0;
    int pushes = 0;
    bool blocked = false;  ///< A key held against a wall bumps only once.

    void process(EventReader<Step> steps, const GameState& game, Cues& cues) {
        const bool was_blocked = blocked;
        if (!steps.empty() || game.moves() != moves) blocked = game.moves() == moves;

        const float foot = game.moves() % 2 == 0 ? 0.94F : 1.06F;
        if (game.moves() < moves) {
            cues.play(sounds::undo, {.max_voices = 2});
        } else if (game.moves() > moves) {
            cues.play(game.pushes > pushes ? sounds::push : sounds::step, {.pitch = foot});
        } else if (blocked && !was_blocked && !game.solved) {
            cues.play(sounds::bump);
        }
        moves = game.moves();
        pushes = game.pushes;
    }
};

/// The nearer the level is to its end, the higher a crate chimes.
struct Chimes {
    int pushes = 0;
    int planted = 0;

    void process(Query<const Box> boxes, const GameState& game, Cues& cues) {
        constexpr std::array pentatonic{1.0F, 9.0F / 8, 5.0F / 4, 3.0F / 2, 5.0F / 3};
        int all = 0;
        int on_goals = 0;
        for (const Box& box : boxes) {
            ++all;
            if (box.on_goal) ++on_goals;
        }

        if (game.pushes > pushes && game.solved) {
            cues.play(sounds::solved);
        } else if (game.pushes > pushes && on_goals > planted) {
            cues.play(sounds::bloom,
                      {.pitch = pentatonic.at((on_goals - 1) * pentatonic.size() / all)});
        }
        pushes = game.pushes;
        planted = on_goals;
    }
};

}  // namespace

void add_music(Scene& scene) {
    scene.insert_resource(Soundtrack{.music = assets::music::garden, .volume = 0.35F});
}

void add_sounds(Scene& scene) {
    add_music(scene);
    scene.add_system<Footsteps>();
    scene.add_system<Chimes>();
}

}  // namespace sokoban
