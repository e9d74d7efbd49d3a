#pragma once

#include "panel_context.hpp"

namespace loam::editor {

/// Any of the project's files as plain text, for comments and for what no form can mend.
void show_text_tab(PanelContext& context);

}  // namespace loam::editor
