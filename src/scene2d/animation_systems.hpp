#pragma once

namespace loam {
class Scene;
}

namespace loam::detail {

void add_tween_systems(Scene& scene);

}  // namespace loam::detail
