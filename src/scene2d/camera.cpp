#include "camera_geometry.hpp"

#include <loam/ecs/world.hpp>

#include <algorithm>
#include <cmath>
#include <optional>

namespace loam {
namespace {

using namespace detail;

/// Rounds the corners and not the size, so that neighbouring viewports meet exactly.
IRect pixels_of(const Rect& fractions, IVec2 pixels) {
    const auto corner = [&](Vec2 fraction) { return IVec2(glm::round(fraction * Vec2(pixels))); };
    return IRect::from_corners(corner(fractions.position), corner(fractions.end()));
}

}  // namespace

CameraView::CameraView(const Camera& camera, Surface surface)
    : CameraView(camera, surface, pose_of(camera)) {}

CameraView::CameraView(const Camera& camera, Surface surface, CameraPose pose)
    : surface_(surface), viewport_(pixels_of(camera.viewport, surface.pixels)),
      canvas_scale_(surface.scale), pose_(pose) {
    // A minimised window has no pixels, but its conversions should still give numbers.
    const Vec2 room = glm::max(Vec2(viewport_.size), Vec2(1));
    const bool has_size = camera.size.x > 0 && camera.size.y > 0;
    if (has_size) {
        canvas_scale_ = std::min(room.x / camera.size.x, room.y / camera.size.y);
        if (camera.scaling == Scaling::integer && canvas_scale_ > 1)
            canvas_scale_ = std::floor(canvas_scale_);
    }
    if (has_size && camera.scaling != Scaling::expand) {
        canvas_size_ = camera.size;
        const IVec2 used =
            glm::min(IVec2(glm::round(canvas_size_ * canvas_scale_)), viewport_.size);
        viewport_ = {viewport_.position + (viewport_.size - used) / 2, used};
    } else {
        canvas_size_ = room / canvas_scale_;
    }
    // A tick applies the bounds too, but may not know how far the window lets the canvas grow.
    pose_.position = keep_inside(camera.bounds, canvas_size_, pose_);
}

float CameraView::pixels_per_unit(Space space) const {
    if (space == Space::window) return surface_.scale;
    return space == Space::screen ? canvas_scale_ : canvas_scale_ * pose_.zoom;
}

Rect CameraView::visible(Space space) const {
    if (space == Space::window) return {{}, Vec2(surface_.pixels) / surface_.scale};
    if (space == Space::screen) return {{}, canvas_size_};
    return Rect::from_center(pose_.position, world_extent(canvas_size_, pose_));
}

bool CameraView::contains(Vec2 window_point) const {
    return Rect{viewport_.position, viewport_.size}.contains(window_point * surface_.scale);
}

Vec2 CameraView::window_to_screen(Vec2 point) const {
    return (point * surface_.scale - Vec2(viewport_.position)) / canvas_scale_;
}

Vec2 CameraView::screen_to_window(Vec2 point) const {
    return (point * canvas_scale_ + Vec2(viewport_.position)) / surface_.scale;
}

Vec2 CameraView::screen_to_world(Vec2 point) const {
    return pose_.position + rotated(point - canvas_size_ / 2.0F, pose_.rotation) / pose_.zoom;
}

Vec2 CameraView::world_to_screen(Vec2 point) const {
    return canvas_size_ / 2.0F + rotated(point - pose_.position, -pose_.rotation) * pose_.zoom;
}

Vec2 CameraView::window_to_world(Vec2 point) const {
    return screen_to_world(window_to_screen(point));
}

Vec2 CameraView::world_to_window(Vec2 point) const {
    return screen_to_window(world_to_screen(point));
}

bool is_seen_by(LocalPlayers players, const World& world, Entity camera) {
    const auto* const view = world.find<PlayerView>(camera);
    return view == nullptr || players.contains(view->player);
}

CameraView view_at(const World& world, Surface window, Vec2 window_point, LocalPlayers players) {
    struct Choice {
        std::pair<int, std::uint32_t> order;
        CameraView view;
    };
    std::optional<Choice> main;
    std::optional<Choice> frontmost;
    for (const auto [entity, camera] : world.query<Entity, const Camera>()) {
        if (camera.target || !is_seen_by(players, world, entity)) continue;
        const Choice choice{{camera.order, entity.index}, {camera, window}};
        if (!main || choice.order < main->order) main = choice;
        if (choice.view.contains(window_point) && (!frontmost || frontmost->order < choice.order))
            frontmost = choice;
    }
    if (frontmost) return frontmost->view;
    return main ? main->view : CameraView({}, window);
}

}  // namespace loam
