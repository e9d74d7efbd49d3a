#pragma once

namespace loam {

class Scene;

/// A scene module that freezes the sand far from the main camera, or where cameras have a
/// PlayerView, outside the rectangle around all of those. It goes by Camera::size and zoom and
/// never by the window, so a camera without a size freezes nothing. It stays as a resource.
struct SandFocus {
    int margin = 200;     ///< The cells around the view that still run.
    bool enabled = true;  ///< Otherwise the whole world runs.

    void install(Scene& scene) const;
};

}  // namespace loam
