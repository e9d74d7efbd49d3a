#include "menus/parts.hpp"

namespace sokoban {

using namespace loam;

PushButton add_key_button(const Widget& parent, std::string_view text, WidgetOptions options) {
    const std::string cap = options.name + " key";
    options.gap = 6;
    PushButton button = parent.button({}, std::move(options));
    button.label({}, {.name = cap, .style = "key", .anchor = anchors::center}).one_line();
    button.label(text).one_line();
    return button;
}

void show_key(const Ui& ui, std::string_view button, std::string_view key) {
    const auto cap = ui.find<Label>(ShortText("{} key", button));
    cap.set_text(key);
    cap.set_visible(!key.empty() && !ui.touched_last());
}

void show_problem(Ui& ui, std::string_view heading, std::string_view cause) {
    ui.find<Dialog>("problem").close();
    const Dialog dialog = ui.dialog({.name = "problem", .width = 460, .gap = 12});
    dialog.label(heading, {.style = "trouble"});
    dialog.scroll().label(cause, {.name = "cause"});
    dialog.button("Close").on_click([dialog] { dialog.close(); });
}

bool has_name(const Level& level, int index) {
    return !level.title.empty() && level.title != std::to_string(index + 1);
}

std::string name_of(const Level& level, int index) {
    return has_name(level, index) ? level.title : format_text("Level {}", index + 1);
}

ShortText in_words(Score score) {
    return ShortText("{} {}, {} {}", score.moves, score.moves == 1 ? "move" : "moves", score.pushes,
                     score.pushes == 1 ? "push" : "pushes");
}

}  // namespace sokoban
