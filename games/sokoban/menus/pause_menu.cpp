// The pause is state. The menu only follows it, so a replay opens and closes it too.

#include "game/journey.hpp"
#include "game/state.hpp"
#include "game/systems.hpp"
#include "menus/level_picker.hpp"
#include "menus/parts.hpp"

namespace sokoban {

using namespace loam;

namespace {

void open_pause_menu(Ui& ui, const LevelPicker& picker, const SettingsPage& settings,
                     const GameState& game) {
    const Dialog menu = ui.dialog({.name = "pause", .width = 280});
    menu.label("Paused", {.style = "cheer"});
    menu.button("Resume", {.name = "resume", .style = "primary"}).sends(Resume{});
    menu.button("Restart", {.name = "restart"}).on_click([&ui] {
        ui.send(Restart{});
        ui.send(Resume{});
    });
    menu.button("Levels", {.name = "levels"}).on_click([&ui, picker] { picker.open(ui); });
    menu.button("Settings", {.name = "open settings"}).on_click([settings] { settings.open(); });
    menu.button("Title", {.name = "title"})
        .sends(ShowTitle{.level = game.solved ? std::nullopt : std::optional(game.level)});

    menu.on_event([&ui](const DeviceEvent& event) {
        const std::optional<Control> control = pushed_control(event);
        const bool leaves =
            control == Key::escape || control == PadButton::east || control == PadButton::start;
        if (leaves) ui.send(Resume{});
        return leaves;
    });
}

void follow_pause(Ui& ui, const Time& time, const GameState& game, Library& library,
                  const LevelFile& file, const Scores& scores, const SettingsPage& settings) {
    const auto menu = ui.find<Dialog>("pause");
    if (!time.paused) menu.close();
    if (time.paused && !menu)
        open_pause_menu(ui, LevelPicker(library, file, scores, game.level), settings, game);
}

}  // namespace

void add_pause_menu(Scene& scene) {
    scene.add_system<follow_pause>().in(Stage::draw);
}

}  // namespace sokoban
