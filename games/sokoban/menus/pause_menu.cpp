// The pause is state. The menu only follows it, so a replay opens and closes it too.

#include "game/actions.hpp"
#include "game/journey.hpp"
#include "game/state.hpp"
#include "game/systems.hpp"
#include "menus/level_picker.hpp"
#include "menus/parts.hpp"

#include <algorithm>

namespace sokoban {

using namespace loam;

namespace {

/// Whatever opened the menu closes it, unless the menu cannot be worked without that control.
bool closes_menu(Control control, const Bindings& bindings) {
    static constexpr auto needed =
        std::to_array<Control>({Key::up, Key::down, Key::enter, MouseButton::left,
                                PadButton::dpad_up, PadButton::dpad_down, PadButton::south});
    if (control == Key::escape || control == PadButton::east) return true;
    return std::ranges::count(bindings.controls(actions::menu), control) > 0 &&
           std::ranges::count(needed, control) == 0;
}

void open_pause_menu(Ui& ui, const LevelPicker& picker, const SettingsPage& settings,
                     const Bindings& bindings, const GameState& game) {
    const Dialog menu = ui.dialog({.name = "pause", .width = 280});
    menu.label("Paused", {.style = "cheer"});
    menu.button("Resume", {.name = "resume", .style = "primary"}).sends(Resume{});
    menu.button("Restart", {.name = "restart"}).on_click(asking_first(ui, "Restart", [&ui] {
        ui.send(Restart{});
        ui.send(Resume{});
    }));
    menu.button("Levels", {.name = "levels"}).on_click([&ui, picker] { picker.open(ui); });
    menu.button("Settings", {.name = "open settings"}).on_click([settings] { settings.open(); });
    const ShowTitle title{.level = game.solved ? std::nullopt : std::optional(game.level)};
    menu.button("Title", {.name = "title"}).on_click(asking_first(ui, "Leave", [&ui, title] {
        ui.send(title);
    }));

    menu.on_event([&ui, &bindings](const DeviceEvent& event) {
        const std::optional<Control> control = pushed_control(event);
        const bool leaves = control && closes_menu(*control, bindings);
        if (leaves) ui.send(Resume{});
        return leaves;
    });
}

void follow_pause(Ui& ui, const Time& time, const GameState& game, Library& library,
                  const LevelFile& file, const Scores& scores, const SettingsPage& settings,
                  const Bindings& bindings) {
    const auto menu = ui.find<Dialog>("pause");
    if (!time.paused) menu.close();
    if (time.paused && !menu)
        open_pause_menu(ui, LevelPicker(library, file, scores, game.level), settings, bindings,
                        game);
}

}  // namespace

void add_pause_menu(Scene& scene) {
    scene.add_system<follow_pause>().in(Stage::draw);
}

}  // namespace sokoban
