#pragma once

#include "save_dialog.hpp"

#include <loam/devtools/devtools.hpp>

namespace loam::detail {

/// The tab with the data files and the resources, and the buttons that save them.
void show_resources(WorldEditor& editor, Devtools& tools, SaveDialog& dialog);

}  // namespace loam::detail
