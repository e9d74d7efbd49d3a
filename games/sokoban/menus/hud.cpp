// The level's name, the counters, the buttons, and the card for a broken level.

#include "game/actions.hpp"
#include "game/journey.hpp"
#include "game/state.hpp"
#include "game/systems.hpp"
#include "menus/discard_prompt.hpp"
#include "menus/parts.hpp"

#include <loam/gfx/draw.hpp>

namespace sokoban {

using namespace loam;

namespace {

void add_top(const Widget& root, const GameState& game, const Collection& collection) {
    const Level& level = collection.level(game.level);
    const Widget top = root.column({.padding = 6}).row();
    const Widget plate =
        top.stack({.grow = 1}).panel({.style = "plate", .anchor = anchors::left, .gap = 0});
    const ShortText place("{} / {}{}{}{}", game.level + 1, game.level_count,
                          game.rules == Rules::chain ? " · chain rule" : "",
                          collection.title.empty() ? "" : " · ", collection.title);
    plate.label(place, {.style = "caption"}).one_line();
    plate.label(name_of(level, game.level), {.style = "figure"}).one_line();

    const Widget counters = top.row({.style = "plate", .gap = 12});
    counters.set_visible(level.board.has_value());
    for (const char* name : {"Moves", "Pushes", "In bloom"}) {
        const Widget counter = counters.column({.style = "centered", .gap = 0});
        counter.label(name, {.style = "caption"}).one_line();
        counter.label({}, {.name = name, .style = "figure"}).one_line();
    }
}

void add_bottom(Ui& ui, const GameState& game, const Level& level, const DiscardPrompt& prompt) {
    const auto restart = prompt.before("Restart", [&ui] { ui.send(Restart{}); });
    const Widget lower = ui.root().column({.gap = 0, .justify = 1});
    const Widget side =
        lower.column({.name = "side", .anchor = anchors::right, .padding = 6, .gap = 6});
    const auto add_to_side = [&](const char* text) {
        return side.button(text, {.name = format_text("side {}", text), .style = "tool"});
    };
    add_to_side("Menu").sends(Pause{});
    add_to_side("Restart").on_click(restart);
    add_to_side("Undo").sends(Undo{});

    const Widget bottom = lower.column({.name = "bottom", .style = "shade", .gap = 4});
    if (!level.hint.empty()) bottom.label(level.hint, {.name = "hint", .style = "hint"});

    const Widget bar = bottom.row({.name = "bar", .gap = 6, .justify = 0.5F});
    const Widget move = bar.row({.name = "move", .padding = Edges{4, 0}, .gap = 6});
    move.label({}, {.name = "move key", .style = "key", .anchor = anchors::center}).one_line();
    move.label({}, {.name = "how to move"}).one_line();
    const auto add = [&](const char* text) {
        return add_key_button(bar, text, {.name = text, .style = "tool"});
    };
    const auto leaving_for = [&](int level_index) {
        return prompt.before("Leave", [&ui, level_index] { ui.send(PlayLevel{level_index}); });
    };
    add("Undo").sends(Undo{});
    add("Restart").on_click(restart);
    add("Previous").on_click(leaving_for(game.level_after(-1)));
    add("Next").on_click(leaving_for(game.level_after(1)));
    add("Menu").sends(Pause{});
}

void build_hud(Ui& ui, const GameState& game, Library& library, const LevelFile& file,
               const DiscardPrompt& prompt) {
    const Collection& collection = library.levels_of(file);
    const Level& level = collection.level(game.level);
    add_top(ui.root(), game, collection);
    add_bottom(ui, game, level, prompt);
    if (level.board) return;

    const Widget card =
        ui.root().stack({.padding = 12}).panel({.width = 460, .anchor = anchors::center});
    card.label("This level cannot be played", {.style = "trouble"});
    card.label(level.board.error().message);
}

void show_counters(Ui& ui, const GameState& game, Query<const Box> boxes) {
    int in_bloom = 0;
    for (const Box& box : boxes) in_bloom += box.on_goal ? 1 : 0;
    ui.find<Label>("Moves").set_text(ShortText("{}", game.moves()));
    ui.find<Label>("Pushes").set_text(ShortText("{}", game.pushes));
    ui.find<Label>("In bloom").set_text(ShortText("{} / {}", in_bloom, boxes.count()));
}

void show_buttons(Ui& ui, const GameState& game, Single<const Camera> camera,
                  const Prompts& prompts, const Draw& draw) {
    // On a phone on its side, a bar of finger-sized buttons would cover the level's last rows.
    const Vec2 window = draw.on(layers::overlay).visible().size;
    const float beside_level = window.x * (1 - camera->size.x / draw.visible().size.x) / 2;
    const bool at_side = window.y <= 440 && window.x >= 660 && beside_level >= 90;
    ui.find("side").set_visible(at_side && !game.solved);
    ui.find("bar").set_visible(!at_side);
    ui.find("bottom").set_visible(!game.solved && (!at_side || ui.find("hint")));

    // The menu leads to the other levels too, so a narrow window does without these.
    const bool is_wide = window.x > 1.55F * window.y;
    ui.find("Previous").set_visible(is_wide);
    ui.find("Next").set_visible(is_wide);
    ui.find("move").set_visible(is_wide || ui.touched_last());

    ui.find<Label>("how to move").set_text(ui.touched_last() ? "Tap or swipe" : "Move");
    show_key(ui, "move", prompts.pad_used_last() ? "D-pad" : "←↑↓→");
    show_key(ui, "Undo", prompts.label(actions::undo));
    show_key(ui, "Restart", prompts.label(actions::restart));
    show_key(ui, "Previous", prompts.label(actions::previous));
    show_key(ui, "Next", prompts.label(actions::next));
    show_key(ui, "Menu", prompts.label(actions::menu));
}

}  // namespace

void add_hud(Scene& scene) {
    add_ui<build_hud>(scene);
    scene.add_system<show_counters>().in(Stage::draw);
    scene.add_system<show_buttons>().in(Stage::draw);
}

}  // namespace sokoban
