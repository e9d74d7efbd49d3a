#include "game/actions.hpp"
#include "game/journey.hpp"
#include "game/state.hpp"
#include "game/systems.hpp"
#include "menus/parts.hpp"
#include "view/look.hpp"

#include <algorithm>

namespace sokoban {

using namespace loam;

namespace {

// Its buttons take no focus, so that the keys can still undo the last move.
void build_win_card(Ui& ui, const GameState& game) {
    const bool is_last = game.level + 1 == game.level_count;
    const Widget card =
        ui.root()
            .stack({.padding = 8})
            .panel({.name = "win", .style = "banner", .anchor = anchors::bottom, .gap = 4});
    card.label(is_last ? "That was the last one!" : "In full bloom!", {.style = "cheer"});
    card.label({}, {.name = "score"});
    card.label({}, {.name = "record"});

    const Widget buttons = card.row({.padding = Edges{0, 4, 0, 0}, .gap = 6, .justify = 0.5F});
    add_key_button(buttons, is_last ? "First" : "Next", {.name = "go on", .style = "main_tool"})
        .sends(PlayLevel{game.level_after(1)});
    add_key_button(buttons, "Again", {.name = "again", .style = "tool"}).sends(Restart{});
    add_key_button(buttons, "Menu", {.name = "leave", .style = "tool"}).sends(Pause{});
}

void show_record(const Label& label, Score score, std::optional<Score> before) {
    label.set_style(!before || score.beats(*before) ? "record" : "caption");
    if (!before) return label.set_text("★ New best! Your first solution.");
    label.set_text(ShortText("{} {}", score.beats(*before) ? "★ New best! It was" : "Your best is",
                             std::string_view(in_words(*before))));
}

void show_win_card(Ui& ui, const GameState& game, const Record& record, const Prompts& prompts,
                   const Time& time, const Draw& draw) {
    // It waits for the last flowers to open, then springs up and overshoots a little.
    const float progress = std::min((seconds_of(game.ticks_solved, draw) - 0.4F) / 0.4F, 1.0F);
    const Widget card = ui.find("win");
    card.set_visible(progress > 0 && !time.paused);
    if (!card.visible()) return;
    const float left = 1 - progress;
    card.set_offset({0, 180 * left * left * (2.7F * left - 1.7F)});

    const Score score{game.moves(), game.pushes};
    ui.find<Label>("score").set_text(in_words(score));
    show_record(ui.find<Label>("record"), score, record.before);
    show_key(ui, "go on", prompts.label(actions::confirm));
    show_key(ui, "again", prompts.label(actions::restart));
    show_key(ui, "leave", prompts.label(actions::menu));
}

}  // namespace

void add_win_card(Scene& scene) {
    add_ui<build_win_card>(scene);
    scene.add_system<show_win_card>().in(Stage::draw);
}

}  // namespace sokoban
