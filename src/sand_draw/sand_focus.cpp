#include <loam/gfx/camera.hpp>
#include <loam/sand/sand.hpp>
#include <loam/sand_draw/sand_view.hpp>
#include <loam/sim/scene.hpp>

namespace loam {
namespace {

void focus_sand(Query<const Camera> cameras, const SandFocus& focus, Sand& sand) {
    const Camera* main = nullptr;
    for (const Camera& camera : cameras)
        if (!camera.target && (main == nullptr || camera.order < main->order)) main = &camera;
    if (!focus.enabled || main == nullptr || Rect{{}, main->size}.empty()) {
        sand.set_focus(std::nullopt);
        return;
    }
    // A turned view stays within the circle through its corners.
    const Vec2 extent = main->rotation == 0 ? main->size : Vec2(length(main->size));
    const Rect live = Rect::from_center(main->position, extent / main->zoom)
                          .grown(static_cast<float>(focus.margin));
    const auto inside = [&](Vec2 point) {
        return IVec2(glm::clamp(point, Vec2{}, Vec2(sand.bounds().size)));
    };
    sand.set_focus(IRect::from_corners(inside(live.position), inside(glm::ceil(live.end()))));
}

}  // namespace

void SandFocus::install(Scene& scene) const {
    scene.insert_resource(*this);
    // First in a step, when the cameras are where the last frame showed them.
    scene.add_system<focus_sand>().named("loam::focus_sand").in(Stage::pre_update);
}

}  // namespace loam
