#pragma once

#include "desk.hpp"

namespace loam::editor {

/// The manifest's keys, and its curves over the depths.
void show_project_tab(Desk& desk);

}  // namespace loam::editor
