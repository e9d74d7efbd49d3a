#pragma once

#include "desk.hpp"

namespace loam::editor {

/// Any of the project's files as plain text, for comments and for what no form can mend.
void show_text_tab(Desk& desk);

}  // namespace loam::editor
