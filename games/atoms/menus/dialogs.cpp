// The pause menu and the card that ends a run. They only follow the state, as a replay needs.

#include "game/actions.hpp"
#include "game/state.hpp"
#include "game/systems.hpp"
#include "sandbox/workbench.hpp"

#include <loam/input/bindings.hpp>
#include <loam/input/prompts.hpp>
#include <loam/menus/menus.hpp>

namespace atoms {

using namespace loam;

namespace {

/// What the player would lose by that order, or nothing.
std::string_view loss_by(Restart order, const Run& run, const sandbox::Workbench& bench) {
    if (bench.edited && (order.new_world || !run.home))
        return "What you have painted is not saved.";
    if (run.home && order.new_world) return "The world that you have made will be lost.";
    return run.outcome == Outcome::playing ? "Your progress in this world will be lost." : "";
}

void add_restart_button(Ui& ui, const Widget& parent, const Run& run,
                        const sandbox::Workbench& bench, std::string_view text, Restart order,
                        WidgetOptions options) {
    const auto restart = [&ui, order] {
        ui.send(order);
        ui.send(SetMenu{.open = false});
    };
    const Question question{order.new_world ? "Leave this world?" : "Start again?",
                            loss_by(order, run, bench), text};
    parent.button(text, std::move(options)).on_click([&ui, question, restart] {
        if (question.text.empty()) return restart();
        ui.confirm(question, restart);
    });
}

void follow_menu(Ui& ui, const Run& run, const sandbox::Workbench& bench,
                 const SettingsPage& settings, const SlotsPage& slots, const Bindings& bindings) {
    ui.dialog_while(run.menu_open, "pause", {.width = 280}, [&](const Dialog& menu) {
        menu.label("Paused", {.style = "banner"});
        menu.button("Resume", {.name = "resume", .style = "primary"}).sends(SetMenu{.open = false});
        slots.add_button(menu, SlotsFor::saving);
        slots.add_button(menu, SlotsFor::loading);
        add_restart_button(ui, menu, run, bench, "Restart", {}, {.name = "restart"});
        add_restart_button(ui, menu, run, bench, "New world", {.new_world = true},
                           {.name = "new world"});
        menu.button("Settings", {.name = "open settings"}).on_click([settings] {
            settings.open();
        });
        menu.cancel_with(bindings, actions::menu).on_cancel([&ui] {
            ui.send(SetMenu{.open = false});
        });
    });
}

// It is no dialog, so the sandbox and the menu are still a key away.
void follow_outcome(Ui& ui, const Run& run, const sandbox::Workbench& bench, const Mode& mode,
                    const SlotsPage& slots, const Prompts& prompts) {
    const bool is_due = run.steps_since_end > 45 && !mode.sandbox && !run.menu_open;
    const WidgetOptions place{.width = 300, .anchor = Vec2{0.5F, 0.15F}};
    ui.root().panel_while(is_due, "outcome", place, [&](const Widget& card) {
        const bool has_won = run.outcome == Outcome::escaped;
        const int seconds = run.steps_played / ticks_per_second;
        card.label(has_won ? "You found the way out!" : "You came apart",
                   {.name = "verdict", .style = has_won ? "banner" : "sad_banner"});
        card.label(ShortText("after {}:{:02}", seconds / 60, seconds % 60), {.style = "centered"});
        if (!has_won)
            card.label(ShortText("Hold {} to take it back", prompts.label(actions::rewind)),
                       {.style = "centered"});
        add_restart_button(ui, card, run, bench, has_won ? "New world" : "Try again",
                           {.new_world = has_won}, {.name = "go on", .style = "primary"});
        add_restart_button(ui, card, run, bench, has_won ? "Same world again" : "New world",
                           {.new_world = !has_won}, {});
        if (!has_won) slots.add_button(card, SlotsFor::loading);
        card.focus();
    });
}

}  // namespace

void add_dialogs(Scene& scene) {
    scene.add_system<follow_outcome>().in(Stage::draw);
    scene.add_system<follow_menu>().in(Stage::draw);
}

}  // namespace atoms
