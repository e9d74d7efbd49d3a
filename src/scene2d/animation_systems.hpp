#pragma once

namespace loam {
class Scene;
}

namespace loam::detail {

/// Within Stage::post_update: after the game's own systems, and before children are placed.
inline constexpr int animation_order = 50;

void add_tween_systems(Scene& scene);

}  // namespace loam::detail
