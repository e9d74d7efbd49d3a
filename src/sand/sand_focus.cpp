#include <loam/gfx/camera.hpp>
#include <loam/sand/sand.hpp>
#include <loam/sand/sand_focus.hpp>
#include <loam/sim/scene.hpp>

namespace loam {
namespace {

Rect view_of(const Camera& camera) {
    // A turned view stays within the circle through its corners.
    const Vec2 extent = camera.rotation == 0 ? camera.size : Vec2(length(camera.size));
    return Rect::from_center(camera.position, extent / camera.zoom);
}

/// It is empty if one of the cameras that count has no size.
Rect watched_area(const Query<const Camera, Optional<const PlayerView>>& cameras) {
    const Camera* main = nullptr;
    std::optional<Rect> players;
    for (const auto [camera, player] : cameras) {
        if (camera.target) continue;
        if (main == nullptr || camera.order < main->order) main = &camera;
        if (player == nullptr) continue;
        const Rect view = view_of(camera);
        if (view.empty()) return {};
        const Rect others = players.value_or(view);
        players = Rect::from_corners(glm::min(view.position, others.position),
                                     glm::max(view.end(), others.end()));
    }
    if (players) return *players;
    return main != nullptr && !Rect{{}, main->size}.empty() ? view_of(*main) : Rect{};
}

void focus_sand(Query<const Camera, Optional<const PlayerView>> cameras, const SandFocus& focus,
                Sand& sand) {
    const Rect watched = watched_area(cameras);
    if (!focus.enabled || watched.empty()) return sand.set_focus(std::nullopt);
    const Rect live = watched.grown(static_cast<float>(focus.margin));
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
