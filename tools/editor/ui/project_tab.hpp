#pragma once

#include "panel_context.hpp"

namespace loam::editor {

/// The manifest's keys, and its curves over the depths.
void show_project_tab(PanelContext& context);

}  // namespace loam::editor
