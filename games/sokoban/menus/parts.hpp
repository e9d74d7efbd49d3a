#pragma once

// What several pages have in common. Their looks are in assets/garden.skin.

#include "puzzle/scores.hpp"

#include <loam/gfx/text.hpp>
#include <loam/input/prompts.hpp>
#include <loam/menus/menus.hpp>

namespace sokoban {

/// A button that shows the key which does the same, once `show_key` has been called for it.
loam::PushButton add_key_button(const loam::Widget& parent, std::string_view text,
                                loam::WidgetOptions options);
/// A finger needs no key.
void show_key(const loam::Ui& ui, std::string_view button, std::string_view key);

void show_problem(loam::Ui& ui, std::string_view heading, std::string_view cause);

/// Whether it has a title that is more than its number.
[[nodiscard]] bool has_name(const Level& level, int index);
/// That title, or else "Level 7".
[[nodiscard]] std::string name_of(const Level& level, int index);
/// "6 moves, 1 push"
[[nodiscard]] loam::ShortText in_words(Score score);

}  // namespace sokoban
