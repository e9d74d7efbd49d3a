#pragma once

#include "panel_context.hpp"

namespace loam::editor {

/// A column of that width, which has `contents` in all the room above the project's findings. Their
/// list keeps its height, so a canvas does not move under the pointer when one appears.
void show_over_findings(PanelContext& context, float width, FunctionRef<void()> contents);

}  // namespace loam::editor
