#pragma once

#include "actions.hpp"
#include "model/room_edits.hpp"
#include "panel_context.hpp"

namespace loam::editor {

/// As in "wall", or an entry's id.
[[nodiscard]] std::string name_of_ink(const Ink& ink);

/// The built-in marks and the catalog's entries, to choose the ink from.
void show_palette(const PanelContext& context, int theme, Ink& ink);
/// They choose the built-in marks.
[[nodiscard]] std::vector<Action> palette_actions(Ink& ink);

}  // namespace loam::editor
