// The pause is state. The menu only follows it, so a replay opens and closes it too.

#include "game/actions.hpp"
#include "game/journey.hpp"
#include "game/state.hpp"
#include "game/systems.hpp"
#include "menus/discard_prompt.hpp"
#include "menus/level_picker.hpp"
#include "menus/parts.hpp"

namespace sokoban {

using namespace loam;

namespace {

void follow_pause(Ui& ui, const Time& time, const GameState& game, Library& library,
                  const LevelFile& file, const Scores& scores, const SettingsPage& settings,
                  const Bindings& bindings, const DiscardPrompt& prompt) {
    ui.dialog_while(time.paused, "pause", {.width = 280}, [&](const Dialog& menu) {
        const LevelPicker picker(library, file, scores, game.level, prompt);
        menu.label("Paused", {.style = "cheer"});
        menu.button("Resume", {.name = "resume", .style = "primary"}).sends(Resume{});
        menu.button("Restart", {.name = "restart"}).on_click(prompt.before("Restart", [&ui] {
            ui.send(Restart{});
            ui.send(Resume{});
        }));
        menu.button("Levels", {.name = "levels"}).on_click([&ui, picker] { picker.open(ui); });
        menu.button("Settings", {.name = "open settings"}).on_click([settings] {
            settings.open();
        });
        const ShowTitle title{.level = game.solved ? std::nullopt : std::optional(game.level)};
        menu.button("Title", {.name = "title"}).on_click(prompt.before("Leave", [&ui, title] {
            ui.send(title);
        }));
        menu.cancel_with(bindings, actions::menu).on_cancel([&ui] { ui.send(Resume{}); });
    });
}

}  // namespace

void add_pause_menu(Scene& scene) {
    scene.add_system<follow_pause>().in(Stage::draw);
}

}  // namespace sokoban
