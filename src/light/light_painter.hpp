#pragma once

#include "../light/light_plan.hpp"
#include "programs.hpp"

namespace loam::detail {

class Device;
struct Target;

/// The GPU's half of lighting. Its two programs are far smaller than the one for sprites, which is
/// what keeps whole screens of light affordable without a GPU.
class LightPainter {
public:
    LightPainter(const Gl& gl, GlProfile profile, Device& device, const Programs& programs)
        : gl_(gl), profile_(profile), device_(device), programs_(programs) {}

    /// Multiplies a camera's light into the target, and returns the number of draw calls.
    /// `number` tells the cameras of a frame apart, from 0.
    int paint(const LightPlan& plan, const CameraLight& camera, std::size_t number,
              const Target& target);
    void delete_all() const;

private:
    struct Stage {
        GLuint program = 0;
        GLint to_clip = -1;
    };

    [[nodiscard]] Stage build(std::string_view fragment) const;
    /// Returns the number of draw calls.
    int draw(const Stage& stage, TriangleRun run, const Target& target) const;

    const Gl& gl_;
    GlProfile profile_;
    Device& device_;
    const Programs& programs_;
    Stage shine_;
    Stage copy_;
};

}  // namespace loam::detail
