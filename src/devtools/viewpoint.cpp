#include "viewpoint.hpp"

#include <loam/gfx/sprite.hpp>

#include <cmath>

namespace loam::detail {

Viewpoint::Viewpoint(const World& world, const CameraView& view, Space space)
    : view_(view), space_(space),
      projection_(space == Space::world ? world.find_resource<Projection>() : nullptr) {}

Vec2 Viewpoint::to_picture(Vec2 position) const {
    return projection_ != nullptr ? projection_->to_picture(position) : position;
}

Vec2 Viewpoint::from_picture(Vec2 picture) const {
    return projection_ != nullptr ? projection_->to_ground(picture) : picture;
}

Vec2 Viewpoint::picture_to_window(Vec2 picture) const {
    if (space_ == Space::window) return picture;
    return space_ == Space::screen ? view_.screen_to_window(picture)
                                   : view_.world_to_window(picture);
}

Vec2 Viewpoint::window_to_picture(Vec2 point) const {
    if (space_ == Space::window) return point;
    return space_ == Space::screen ? view_.window_to_screen(point) : view_.window_to_world(point);
}

float Viewpoint::zoom() const {
    return view_.pixels_per_unit(space_) / view_.surface().scale;
}

Space space_of(const World& world, Entity entity) {
    if (const auto* const sprite = world.find<Sprite>(entity))
        for (const Layers::Entry& layer : layers_of(world).entries)
            if (LayerId::of(layer.name) == sprite->layer) return layer.space;
    return Space::world;
}

Vec2 Snapping::place(Vec2 position, const Viewpoint& viewpoint) const {
    const float points =
        viewpoint.zoom() * distance(viewpoint.to_picture({1, 0}), viewpoint.to_picture({}));
    double step = 1;
    while (step * points > 1.01 && step > 1e-6) step /= 10;
    if (on) step = grid(viewpoint);
    return {rounded_to(position.x, step), rounded_to(position.y, step)};
}

float rounded_to(float value, double step) {
    // Adding zero turns -0 into 0.
    return static_cast<float>(std::round(value / step) * step) + 0.0F;
}

}  // namespace loam::detail
