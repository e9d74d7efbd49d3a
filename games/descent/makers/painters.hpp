#pragma once

#include "makers/brush.hpp"
#include "makers/makers.hpp"

namespace descent::makers {

/// The logo, the title's backdrop and the splats of blood.
[[nodiscard]] Pictures screens();

// Descent is set in a mine, and Hollow under a tree.
[[nodiscard]] Pictures mine_actors();
[[nodiscard]] Pictures mine_gear();
[[nodiscard]] Pictures mine_props();
[[nodiscard]] Pictures tree_actors();
[[nodiscard]] Pictures tree_gear();
[[nodiscard]] Pictures tree_props();

}  // namespace descent::makers
