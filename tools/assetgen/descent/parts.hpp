#pragma once

// The parts of the generator of Descent and of its two projects.

#include "common/output.hpp"
#include "descent/brush.hpp"

namespace assetgen::descent {

/// The logo, the title's backdrop, the splats of blood and the stand-ins.
[[nodiscard]] Pictures screens();
[[nodiscard]] Recordings effects();
[[nodiscard]] Recordings tunes();

// Descent is set in a mine. Its first three actors are the heroes, and its first gear is theirs.
[[nodiscard]] Pictures mine_actors();
[[nodiscard]] Pictures mine_gear();
[[nodiscard]] Pictures mine_props();
[[nodiscard]] std::vector<Pictures> mine_themes();

// Hollow is set under a tree.
[[nodiscard]] Pictures tree_actors();
[[nodiscard]] Pictures tree_gear();
[[nodiscard]] Pictures tree_props();
[[nodiscard]] std::vector<Pictures> tree_themes();

}  // namespace assetgen::descent
