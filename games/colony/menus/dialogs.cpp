// The title, over an island that is already at work, and the pause menu.

#include "game/actions.hpp"
#include "game/systems.hpp"

#include <loam/input/bindings.hpp>
#include <loam/menus/menus.hpp>

namespace colony {

using namespace loam;

namespace {

/// Returns the button for another island, which does nothing yet.
PushButton add_choices(const Widget& menu, Menu which, const SettingsPage& settings,
                       const SlotsPage& slots) {
    const bool paused = which == Menu::pause;
    menu.button(paused ? "Resume" : "Play", {.name = "play", .style = "primary"})
        .sends(SetMenu{})
        .focus();
    if (paused) slots.add_button(menu, SlotsFor::saving);
    slots.add_button(menu, SlotsFor::loading);
    const PushButton another = menu.button("Another island", {.name = "another island"});
    menu.button("Settings", {.name = "open settings"}).on_click([settings] { settings.open(); });
    return another;
}

void follow_title(Ui& ui, const Session& session, const SettingsPage& settings,
                  const SlotsPage& slots) {
    const WidgetOptions place{.width = 320, .anchor = Vec2{0.08F, 0.5F}};
    ui.root().panel_while(session.menu == Menu::title, "title", place, [&](const Widget& card) {
        card.label("Colony", {.style = "logo"});
        card.label("The settlers find their own way.\nYou make it shorter.", {.style = "motto"});
        add_choices(card, Menu::title, settings, slots).sends(NewIsland{});
    });
}

void follow_pause(Ui& ui, const Session& session, const SettingsPage& settings,
                  const SlotsPage& slots, const Prompts& prompts, const Bindings& bindings) {
    ui.dialog_while(session.menu == Menu::pause, "pause", {.width = 320}, [&](const Dialog& menu) {
        menu.label("Paused", {.style = "banner"});
        add_choices(menu, Menu::pause, settings, slots).on_click([&ui] {
            ui.confirm({"Leave this island?", "All that you have not saved will be lost.", "Leave"},
                       [&ui] { ui.send(NewIsland{}); });
        });
        menu.label(
            ShortText("{} and {}: zoom  ·  {} and {}: tools\n{}: hurry  ·  {}: follow a settler",
                      prompts.label(actions::zoom_out), prompts.label(actions::zoom_in),
                      prompts.label(actions::previous_tool), prompts.label(actions::next_tool),
                      prompts.label(actions::hurry), prompts.label(actions::follow)),
            {.style = "price"});
        menu.cancel_with(bindings, actions::menu).on_cancel([&ui] { ui.send(SetMenu{}); });
    });
}

}  // namespace

void add_dialogs(Scene& scene) {
    scene.add_system<follow_title>().in(Stage::draw);
    scene.add_system<follow_pause>().in(Stage::draw);
}

}  // namespace colony
