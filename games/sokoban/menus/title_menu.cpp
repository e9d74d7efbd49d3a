#include "game/journey.hpp"
#include "game/systems.hpp"
#include "menus/level_picker.hpp"
#include "menus/parts.hpp"

#include <loam/app/game.hpp>

namespace sokoban {

using namespace loam;

namespace {

void build_title_menu(Ui& ui, const ShowTitle& title, Library& library, const LevelFile& file,
                      const Scores& scores, const SettingsPage& settings,
                      const DiscardPrompt& prompt) {
    const Collection& collection = library.levels_of(file);
    const int level = level_to_continue(title, collection, scores);
    const LevelPicker picker(library, file, scores, level, prompt);

    const Widget menu =
        ui.root().column({.width = 400, .anchor = anchors::bottom, .padding = 14, .gap = 6});
    const PushButton play = menu.button({}, {.name = "play", .style = "grand"}).sends(Continue{});
    const std::string next = name_of(collection.level(level), level);
    play.label(level > 0 || title.level ? "Continue: " + next : "Play", {.name = "play text"})
        .one_line();
    play.focus();

    const Widget others = menu.row({.gap = 6});
    others.button("Levels", {.name = "levels", .grow = 1}).on_click([&ui, picker] {
        picker.open(ui);
    });
    others.button("Settings", {.name = "open settings", .grow = 1}).on_click([settings] {
        settings.open();
    });
    others.button("Quit", {.name = "quit", .grow = 1}).sends(Quit{});

    if (title.page == Page::levels) picker.open(ui);
    if (title.page == Page::settings) settings.open();
}

}  // namespace

void add_title_menu(Scene& scene) {
    add_ui<build_title_menu>(scene);
}

}  // namespace sokoban
