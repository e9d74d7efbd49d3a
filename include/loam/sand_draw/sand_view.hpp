#pragma once

// Draws a scene's Sand resource, one cell to a world unit, with its light and its sky:
//
//     scene.use(SandView{.horizon = 900});
//     scene.use(SandFocus{});
//     scene.spawn(Transform{{200, 1200}}, SandLamp{});

#include <loam/core/color.hpp>
#include <loam/core/math.hpp>
#include <loam/gfx/layer.hpp>
#include <loam/sand/sand_focus.hpp>

namespace loam {

/// A scene module. It stays in the scene as a resource, which systems may change at any time.
struct SandView {
    static constexpr std::string_view provided_by = "scene.use(SandView{})";

    LayerId layer{};
    float depth = -1;  ///< Behind sprites that leave theirs at 0.

    /// Without it, air is see-through but for its glow, and the game draws what lies behind.
    bool backdrop = true;
    float horizon = 768;  ///< The row where the sky begins to fade into the underground.
    float fade = 48;      ///< How many rows that takes.
    Color zenith = rgb(0x3f7fd0);
    Color haze = rgb(0xbfe0f0);  ///< The sky at the horizon.
    Color underground = rgb(0x171522);

    float ambient = 0.59F;      ///< How much of its colour a cell shows without any light.
    Color sun = rgb(0x74694f);  ///< What full sunlight adds to that. Black casts no shadows.

    bool heat = false;  ///< Shows temperatures instead of colours.

    void install(Scene& scene) const;
};

/// A light at its entity's Transform, which the cells cast shadows from. It is meant for a few.
struct SandLamp {
    static constexpr std::string_view needs = "SandView";
    static constexpr float max_radius = 104;

    Color color = rgb(0xffe2b0);  ///< Its alpha dims it.
    float radius = max_radius;    ///< Where it has faded to nothing.
    float clearance = 8;          ///< Nothing this near casts a shadow, such as whoever carries it.
};

}  // namespace loam
