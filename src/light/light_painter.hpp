#pragma once

#include "light_plan.hpp"
#include "render/gl/device.hpp"

namespace loam::detail {

/// The GPU's half of lighting. Its two programs are far smaller than the one for sprites, which is
/// what keeps whole screens of light affordable without a GPU.
class LightPainter {
public:
    explicit LightPainter(Device& device) : gl_(device.gl()), device_(device) {}

    /// Multiplies a camera's light into the target, and returns the number of draw calls.
    int paint(const LightPlan& plan, const CameraLight& camera, const Target& target);

private:
    struct LightProgram {
        GLuint program = 0;
        GLint to_clip = -1;
    };

    [[nodiscard]] LightProgram build(std::string_view fragment) const;
    /// Returns the number of draw calls.
    int draw(const LightProgram& shader, TriangleRun run, const Target& target) const;

    const Gl& gl_;
    Device& device_;
    bool built_ = false;  ///< A game without light compiles no shader for it.
    LightProgram lamps_;
    LightProgram copy_;
};

}  // namespace loam::detail
