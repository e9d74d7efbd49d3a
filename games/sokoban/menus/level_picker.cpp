#include "menus/level_picker.hpp"

#include "game/journey.hpp"
#include "menus/parts.hpp"
#include "view/preview.hpp"

#include <loam/platform/file_chooser.hpp>

namespace sokoban {

using namespace loam;

LevelPicker::LevelPicker(Library& library, const LevelFile& file, const Scores& scores,
                         int selected, DiscardPrompt prompt)
    : collection_(&library.levels_of(file)), scores_(std::make_shared<Scores>(scores)),
      selected_(selected), was_dropped_(!file.text.empty()), prompt_(prompt) {}

void LevelPicker::fill_card(const Widget& item, int index) const {
    const Level& level = collection_->level(index);
    const std::optional<Score> best = scores_->of(level);
    const Widget card =
        item.column({.name = format_text("card {}", index + 1), .grow = 1, .gap = 1});

    const Widget picture = card.stack({.style = level.board ? "lawn" : "fallow", .grow = 1});
    if (level.board)
        picture.canvas([collection = collection_, index, best](const Draw& pen, Rect area) {
            if (const Result<Board>& board = collection->level(index).board)
                draw_preview(pen, area, *board, best.has_value());
        });
    else
        picture.label("Broken", {.style = "trouble", .anchor = anchors::center});

    const Widget heading = card.row({.padding = Edges{0, 3, 0, 0}, .gap = 6});
    if (has_name(level, index)) heading.label(ShortText("{}", index + 1), {.style = "number"});
    heading.label(name_of(level, index), {.style = "name"}).one_line();

    const WidgetOptions line{.name = format_text("best {}", index + 1),
                             .style = best ? "best" : "caption"};
    if (best)
        card.label(in_words(*best), line).one_line();
    else
        card.label(level.board ? "Not solved yet" : "Pick it to see why", line).one_line();
}

void LevelPicker::open(Ui& ui) const {
    const std::size_t count = collection_->levels.size();
    const Dialog dialog = ui.dialog({.name = "picker", .width = 900});
    const Widget head = dialog.row({.gap = 12});
    head.label(collection_->title.empty() ? "Levels" : collection_->title,
               {.style = "heading", .grow = 1})
        .one_line();
    head.label(ShortText("{} of {} solved", count_solved(*collection_, *scores_), count),
               {.name = "tally", .style = "caption"});

    const auto fill = [*this](const Widget& item, std::size_t index) {
        fill_card(item, static_cast<int>(index));
    };
    const ListView cards = dialog.list({count, fill, 150, 156}, {.name = "cards", .gap = 6});
    cards.on_pick([&ui, collection = collection_, prompt = prompt_](std::size_t index) {
        if (const Result<Board>& board = collection->level(static_cast<int>(index)).board; !board)
            return show_problem(ui, "This level cannot be played", board.error().message);
        prompt.ask("Leave", [&ui, index] { ui.send(PlayLevel{static_cast<int>(index)}); });
    });
    cards.select(std::min<std::size_t>(selected_, count - 1));
    cards.focus();

    const Widget foot = dialog.row();
    foot.button("Open a file…", {.name = "open file", .tooltip = "Or drop one on the window"})
        .on_click([&ui] {
            // Collections have many extensions, and a phone greys out those that it does not know.
            if (const Result<> opened = choose_file(); !opened)
                show_problem(ui, "Drop the file on the window", opened.error().message);
        });
    if (was_dropped_)
        foot.button("Close the file", {.name = "close file"})
            .on_click(prompt_.before("Leave", [&ui] { ui.send(LevelFile{}); }));
    foot.stack({.grow = 1});
    foot.button("Back", {.name = "back"}).on_click([dialog] { dialog.close(); });
}

}  // namespace sokoban
