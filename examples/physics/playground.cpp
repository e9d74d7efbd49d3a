#include "playground.hpp"

#include "actions.hpp"
#include "scenes/scenes.hpp"
#include "view/view.hpp"

#include <loam/console/console.hpp>
#include <loam/devtools/devtools.hpp>

namespace playground {

Game describe_game(std::string& first_scene) {
    Game game{.title = "Physics Playground",
              .description = "Drag bodies, blast them with a right click, fire the cannon with "
                             "Space, and hold R to rewind. The keys 1 to 5 choose a scene.",
              .actions = {actions::grab, actions::blast, actions::fire, actions::reverse,
                          actions::forward, actions::rewind},
              .plugins = {rewind_sign(), toolbar(), console(), devtools()},
              .rewind = actions::rewind};
    Option option{.name = "--scene",
                  .value = &first_scene,
                  .help = "the scene to start in",
                  .start_only = true};
    for (const Exhibit& exhibit : exhibits) {
        game.scenes.emplace_back(exhibit.name, exhibit.set_up);
        game.actions.push_back(exhibit.button);
        option.choices.emplace_back(exhibit.name);
    }
    game.options = {option};
    game.prepare = [&first_scene](Launch& launch) -> Result<> {
        launch.first_scene = first_scene;
        return {};
    };
    return game;
}

}  // namespace playground
