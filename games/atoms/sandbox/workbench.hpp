#pragma once

// The sandbox's state, and the parts that make it up.

#include "game/contract.hpp"

#include <loam/sand/sand_tools.hpp>

namespace atoms::sandbox {

/// A resource. It keeps its settings while the platformer is played.
struct Workbench {
    static constexpr int largest_radius = 64;

    loam::SandBrush brush{.material = loam::materials::sand, .radius = 4};
    /// Where the stroke that is being drawn has got to.
    std::optional<loam::IVec2> stroke{};
    /// Whether there are strokes that no file has.
    bool edited = false;

    bool paused = false;
    bool heat_view = false;
};

// Their systems go on while the world is paused.
void add_brush(loam::Scene& scene);
void add_viewpoint(loam::Scene& scene);

// Widgets. The palette fills the one that the panels name "palette".
void add_panels(loam::Scene& scene);
void add_palette(loam::Scene& scene);

}  // namespace atoms::sandbox
