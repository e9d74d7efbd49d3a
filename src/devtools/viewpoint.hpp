#pragma once

#include <loam/core/projection.hpp>
#include <loam/ecs/world.hpp>
#include <loam/gfx/camera.hpp>

namespace loam::detail {

/// Converts between a Transform's position, the picture and window points, for one kind of layer.
/// It lasts for a frame.
class Viewpoint {
public:
    Viewpoint(const World& world, const CameraView& view, Space space = Space::world);

    [[nodiscard]] Vec2 to_window(Vec2 position) const {
        return picture_to_window(to_picture(position));
    }
    [[nodiscard]] Vec2 from_window(Vec2 point) const {
        return from_picture(window_to_picture(point));
    }

    [[nodiscard]] Vec2 to_picture(Vec2 position) const;
    [[nodiscard]] Vec2 from_picture(Vec2 picture) const;
    [[nodiscard]] Vec2 picture_to_window(Vec2 picture) const;
    [[nodiscard]] Vec2 window_to_picture(Vec2 point) const;

    /// Whether positions are in cells.
    [[nodiscard]] bool is_projected() const { return projection_ != nullptr; }
    /// The window points to one unit of the picture.
    [[nodiscard]] float zoom() const;
    /// How far the picture is turned in the window.
    [[nodiscard]] float turn() const { return space_ == Space::world ? -view_.pose().rotation : 0; }

private:
    const CameraView& view_;
    Space space_;
    const Projection* projection_;
};

/// That of its sprite's layer.
[[nodiscard]] Space space_of(const World& world, Entity entity);

/// The steps that a drag keeps to.
struct Snapping {
    bool on = false;
    float units = 8;
    float cells = 0.5F;  ///< In place of `units`, where there is a Projection.
    float degrees = 15;
    float scale = 0.25F;

    [[nodiscard]] float grid(const Viewpoint& viewpoint) const {
        return viewpoint.is_projected() ? cells : units;
    }
    /// On the grid, or without snapping to as many decimals as one can point at.
    [[nodiscard]] Vec2 place(Vec2 position, const Viewpoint& viewpoint) const;
};

/// The nearest multiple of the step.
[[nodiscard]] float rounded_to(float value, double step);

}  // namespace loam::detail
