#pragma once

namespace loam {
class Scene;
}

/// Preloads every file of assets/, and uses no module.
void loading_scene(loam::Scene& scene);
