// The level's name, the counters, the key hints, and the cards for a win and a broken level.

#include "art/palette.hpp"
#include "game/actions.hpp"
#include "game/state.hpp"
#include "game/systems.hpp"
#include "view/hud_pen.hpp"
#include "view/look.hpp"

#include <loam/input/prompts.hpp>

#include <algorithm>

namespace sokoban {

using namespace loam;

namespace {

constexpr float margin = 4;
constexpr float bar_height = 33;
constexpr float padding = 10;

const TextStyle caption{.size = 7, .color = palette::wood[3], .anchor = {0, 0.5F}};
const TextStyle figure{.size = 11, .color = palette::cream, .anchor = {0, 0.5F}, .bold = true};

TextStyle centered(TextStyle style) {
    style.anchor = {0.5F, 0.5F};
    style.align = Align::center;
    return style;
}

void draw_title(const Draw& draw, const GameState& game, const Collection& collection) {
    const HudPen pen(draw);
    const Level& level = collection.level(game.level);
    const ShortText number("{}", game.level + 1);
    const ShortText numbered("Level {}", game.level + 1);
    const bool has_name = !level.title.empty() && level.title != std::string_view(number);
    const std::string_view name = has_name ? std::string_view(level.title) : numbered;
    const ShortText place("{}{}{} / {}{}", collection.title, collection.title.empty() ? "" : " · ",
                          game.level + 1, collection.levels.size(),
                          game.rules == Rules::chain ? " · chain rule" : "");

    const float room = pen.page().x - 200;
    const float width =
        std::min(std::max(pen.measure(name, figure).x, pen.measure(place, caption).x), room);
    pen.panel({{margin, margin}, {width + 2 * padding, bar_height}});
    pen.text(place, {margin + padding, margin + 10.5F}, caption, room);
    pen.text(name, {margin + padding, margin + 20.5F}, figure, room);
}

void draw_counters(const Draw& draw, const GameState& game, Query<const Box> boxes) {
    constexpr float column = 48;
    const int total = static_cast<int>(boxes.count());
    if (total == 0) return;
    int in_bloom = 0;
    for (const Box& box : boxes) in_bloom += box.on_goal ? 1 : 0;

    const HudPen pen(draw);
    const Rect area{{pen.page().x - margin - 3 * column - padding, margin},
                    {3 * column + padding, bar_height}};
    pen.panel(area);
    float x = area.position.x + (padding + column) / 2;
    for (const auto& [name, value] : {std::pair{"Moves", ShortText("{}", game.moves())},
                                      {"Pushes", ShortText("{}", game.pushes)},
                                      {"In bloom", ShortText("{} / {}", in_bloom, total)}}) {
        pen.text(name, {x, margin + 10.5F}, centered(caption));
        pen.text(value, {x, margin + 20.5F}, centered(figure), column - 4);
        x += column;
    }
}

void draw_hints(const Draw& draw, const GameState& game, const Collection& collection,
                const Prompts& prompts) {
    if (game.solved) return;
    const HudPen pen(draw);
    const Vec2 bottom{pen.page().x / 2, pen.page().y};
    const std::string& hint = collection.level(game.level).hint;
    pen.shade(Rect::from_corners({0, bottom.y - (hint.empty() ? 23.0F : 42.0F)}, pen.page()));
    pen.text(hint, bottom - Vec2{0, 31}, centered({.size = 11, .color = palette::straw[2]}),
             pen.page().x - 2 * padding);

    const std::array<KeyHint, 5> hints{{{prompts.pad_used_last() ? "D-pad" : "←↑↓→", "Move"},
                                        {prompts.label(actions::undo), "Undo"},
                                        {prompts.label(actions::restart), "Restart"},
                                        {prompts.label(actions::previous), "Previous"},
                                        {prompts.label(actions::next), "Next"}}};
    pen.key_hints(hints, bottom - Vec2{0, 11.5F}, pen.page().x - padding);
}

void draw_win_card(const Draw& draw, const GameState& game, const Collection& collection,
                   const Prompts& prompts) {
    // It waits for the last flowers to open, then springs up and overshoots a little.
    const float progress = std::min((seconds_of(game.ticks_solved, draw) - 0.4F) / 0.4F, 1.0F);
    if (progress <= 0) return;
    const float left = 1 - progress;
    const float drop = left * left * (2.7F * left - 1.7F);

    const HudPen pen(draw);
    const Vec2 center{pen.page().x / 2, pen.page().y - 48 + 100 * drop};
    const bool is_last = game.level + 1 == std::ssize(collection.levels);
    pen.panel(Rect::from_center(center, {260, 82}));
    pen.text(is_last ? "That was the last one!" : "In full bloom!", center - Vec2{0, 21},
             centered({.size = 18, .color = palette::straw[2], .bold = true}), 236);
    pen.text(ShortText("Solved in {} {} and {} {}", game.moves(),
                       game.moves() == 1 ? "move" : "moves", game.pushes,
                       game.pushes == 1 ? "push" : "pushes"),
             center - Vec2{0, 2}, centered({.size = 10, .color = palette::cream}), 236);
    const std::array<KeyHint, 2> hints{
        {{prompts.label(actions::confirm), is_last ? "First level" : "Next level"},
         {prompts.label(actions::restart), "Play again"}}};
    pen.key_hints(hints, center + Vec2{0, 20}, 236);
}

void draw_problem_card(const Draw& draw, const GameState& game, const Collection& collection) {
    const Result<Board>& board = collection.level(game.level).board;
    if (board) return;

    const HudPen pen(draw);
    const TextStyle style = centered({.size = 10, .color = palette::cream, .wrap_width = 340});
    const float height = pen.measure(board.error().message, style).y + 56;
    const Rect card = Rect::from_center(pen.page() / 2.0F, {380, height});
    pen.panel(card);
    pen.text("This level cannot be played", {card.center().x, card.position.y + 22},
             centered({.size = 14, .color = palette::rose[2], .bold = true}));
    pen.text(board.error().message, card.center() + Vec2{0, 10}, style);
}

}  // namespace

void add_hud(Scene& scene) {
    scene.add_system<draw_title>().in(Stage::draw);
    scene.add_system<draw_counters>().in(Stage::draw);
    scene.add_system<draw_hints>().in(Stage::draw);
    scene.add_system<draw_win_card>().in(Stage::draw);
    scene.add_system<draw_problem_card>().in(Stage::draw);
}

}  // namespace sokoban
