#pragma once

// What a tick and a frame must compute alike.

#include <loam/core/assert.hpp>
#include <loam/core/trig.hpp>
#include <loam/gfx/camera.hpp>

namespace loam::detail {

/// The size of the upright rectangle around a canvas seen from a pose.
[[nodiscard]] inline Vec2 world_extent(Vec2 canvas, const CameraPose& pose) {
    require(pose.zoom > 0, "a camera's zoom is {}; keep it above zero", pose.zoom);
    const Vec2 axis = glm::abs(direction(pose.rotation));
    return Vec2{dot(canvas, axis), dot(canvas, {axis.y, axis.x})} / pose.zoom;
}

[[nodiscard]] inline Vec2 keep_inside(const Rect& bounds, Vec2 canvas, const CameraPose& pose) {
    const Vec2 extent = world_extent(canvas, pose);
    if (bounds.empty()) return pose.position;
    const Vec2 slack = glm::max(bounds.size - extent, Vec2{}) / 2.0F;
    return glm::clamp(pose.position, bounds.center() - slack, bounds.center() + slack);
}

}  // namespace loam::detail
