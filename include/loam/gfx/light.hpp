#pragma once

// Coloured light with soft shadows from the opaque cells of every SolidGrid:
//
//     scene.use(Lighting{.ambient = rgb(0x28304c)});
//     scene.spawn(Transform{{4.5F, 7.5F}}, Light{.color = rgb(0xffb060), .flicker = 0.3F});

#include <loam/core/color.hpp>
#include <loam/core/handle.hpp>
#include <loam/core/trig.hpp>

#include <string_view>

namespace loam {

class Scene;
struct Texture;

/// A component: a lamp at the entity's Transform. Lengths are in a Transform's units, which under a
/// Projection are cells. One that is inside a wall does not get out.
struct Light {
    static constexpr std::string_view needs = "Lighting";

    Color color{};
    float radius = 6;     ///< Where it has faded to nothing.
    float intensity = 1;  ///< At 1 its middle shows things in their own colours; 2 is the most.
    float source_radius = 0.25F;  ///< The size of the flame. A larger one casts softer shadows.
    float cone = tau;             ///< The whole angle of its beam, about the Transform's rotation.
    float cone_softness = 0.5F;   ///< The part of the beam, from its rim, in which it fades.
    float flicker = 0;            ///< How far it dims at random, from 0 to 1; a torch has 0.3.
    bool shadows = true;
};

/// The module, and afterwards a resource that systems may change.
struct Lighting {
    static constexpr std::string_view provided_by = "scene.use(Lighting{})";

    Color ambient = rgb(0x303850);  ///< The light where no lamp reaches. White is day.
    /// Layers of a lower order are lit. The others are drawn over the light, and seem to glow.
    int order = 500;
    /// Multiplies all light, the ambient too: a fog of war. Past its edges, its edges go on.
    Handle<Texture> mask{};
    Rect mask_area{};  ///< Where the mask lies. Empty means a texel to a unit, from the origin.
    /// The light map has between half and all of this many texels along the view's longer side.
    int resolution = 640;

    void install(Scene& scene) const;

    [[nodiscard]] std::string_view flaw() const {
        return resolution >= 16 && resolution <= 1920
                   ? ""
                   : "the resolution of lighting must be from 16 to 1920";
    }
};

}  // namespace loam
