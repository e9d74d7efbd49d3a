#pragma once

#include "batcher.hpp"
#include "gl/device.hpp"

#include <loam/core/function_ref.hpp>

namespace loam::detail {

/// Whether the camera draws on a scratch texture first, which a quad then lays on its target.
[[nodiscard]] bool needs_scratch(const Camera& camera);
/// That quad.
[[nodiscard]] Quad scratch_quad(const CameraView& view);

/// Turns the batches of one upload into draw calls, each on the right target.
class Compositor {
public:
    Compositor(Device& device, const DrawList& list, std::span<const QuadBatch> batches);

    /// Clears each target, and draws every camera with its effects and then the window's layers.
    /// The cameras' scratch quads must be the first in the buffer, in the order of the passes.
    void draw_cameras();
    /// Draws the batches over what the window shows.
    void draw_over_window();

    [[nodiscard]] int draw_calls() const { return draw_calls_; }

private:
    [[nodiscard]] Target window() const;
    [[nodiscard]] Target target_of(const Pass& pass) const;
    void draw_camera(const Pass& pass);
    void draw_with_effects(const Pass& pass);
    /// Draws the layers that are under the extensions' composite, and then that.
    void draw_composited(const Pass& pass, const Target& target);
    void draw_batches(FunctionRef<bool(const QuadBatch&)> wanted);
    void issue(const DrawCall& call);

    Device& device_;
    const DrawList& list_;
    std::span<const QuadBatch> batches_;
    std::size_t scratch_quads_ = 0;
    int draw_calls_ = 0;
};

}  // namespace loam::detail
