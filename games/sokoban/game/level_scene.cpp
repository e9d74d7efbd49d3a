#include "game/scenes.hpp"
#include "game/systems.hpp"
#include "view/look.hpp"

namespace sokoban {

using namespace loam;

void level_scene(Scene& scene, const LevelChoice& choice) {
    const Collection& collection =
        scene.service<Library>().levels_of(scene.persistent_resource<LevelFile>());
    const Level& level = collection.level(choice.index);
    // The HUD says why a broken level has none.
    const Board board = level.board.value_or(Board{});
    scene.spawn(camera_for(board.tiles.size(), !level.hint.empty()));

    add_journey(scene);
    add_controls(scene);
    if (level.board) add_pointing(scene);
    add_garden(scene, board,
               {.level = choice.index,
                .level_count = static_cast<int>(collection.levels.size()),
                .rules = level.rules});
    add_level_flow(scene);
    add_sounds(scene);
    add_bot(scene);

    add_hud(scene);
    add_win_card(scene);
    add_pause_menu(scene);
}

}  // namespace sokoban
