#pragma once

#include <loam/core/result.hpp>

namespace loam::tool {

struct DrawMap {
    std::string map;
    std::string picture;
    std::string level;   ///< Empty means the first.
    bool world = false;  ///< All levels of that level's world.
    bool no_objects = false;
};

/// Draws a level through the renderer, offscreen, and writes it as a PNG.
[[nodiscard]] Result<> perform(const DrawMap& request);

}  // namespace loam::tool
