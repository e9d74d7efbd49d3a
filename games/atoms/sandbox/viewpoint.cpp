// Panning and zooming.

#include "game/state.hpp"
#include "sandbox/controls.hpp"
#include "sandbox/workbench.hpp"

#include <loam/gfx/camera.hpp>

#include <algorithm>

namespace atoms::sandbox {

using namespace loam;

namespace {

constexpr float closest_zoom = 16;
constexpr float zoom_per_notch = 0.2F;
constexpr float notches_per_second = 9;  ///< Of a zoom key.
constexpr float views_per_second = 1.2F;
/// The part of the canvas that the panels leave free, in fractions.
constexpr Rect clear_of_panels{{0.24F, 0.11F}, {0.74F, 0.76F}};

float zoom_to_fit(const Camera& camera, const Sand& sand) {
    const Vec2 zooms = camera.size * clear_of_panels.size / Vec2(sand.bounds().size);
    return std::min({zooms.x, zooms.y, closest_zoom});
}

void show_all(Camera& camera, const Sand& sand) {
    camera.zoom = zoom_to_fit(camera, sand);
    const Vec2 off_center = (clear_of_panels.center() - 0.5F) * camera.size / camera.zoom;
    camera.teleport(Vec2(sand.bounds().size) / 2.0F - off_center);
}

/// `pivot` is the point of the world that stays where it is in the window.
void zoom_about(Camera& camera, Vec2 pivot, float notches, const Sand& sand) {
    if (notches == 0) return;
    // No `pow`, which differs between machines. A turn back still undoes a turn.
    const float factor = 1 + zoom_per_notch * glm::abs(notches);
    const float zoom = std::clamp(notches > 0 ? camera.zoom * factor : camera.zoom / factor,
                                  std::min(zoom_to_fit(camera, sand), 1.0F), closest_zoom);
    camera.position = lerp(pivot, camera.position, camera.zoom / zoom);
    camera.zoom = zoom;
}

struct MoveViewpoint {
    /// The point of the world that a drag holds under the pointer.
    std::optional<Vec2> grabbed;

    void process(Single<Camera> view, const Input& input, const Mode& mode, const Sand& sand) {
        const bool shift = input[controls::shift].held;
        const bool drags = input[controls::grab].held || (shift && input[controls::paint].held);
        grabbed = mode.sandbox && drags ? grabbed.value_or(input.pointer()) : std::optional<Vec2>{};
        if (!mode.sandbox) return;

        Camera& camera = *view;
        camera.bounds = {};  // Or the world's edges would stay under the panels.

        const Vec2 pointer = grabbed.value_or(input.pointer());
        camera.position += pointer - input.pointer();
        if (!shift) zoom_about(camera, pointer, input[controls::wheel], sand);
        zoom_about(camera, camera.position, input[controls::zoom] * notches_per_second * Time::dt,
                   sand);
        camera.position +=
            input[controls::pan] * (views_per_second * Time::dt * camera.size.y / camera.zoom);

        const Vec2 slack = camera.size / camera.zoom * 0.4F;
        camera.position = glm::clamp(camera.position, -slack, Vec2(sand.bounds().size) + slack);
    }
};

void fit_viewpoint(Single<Camera> camera, EventReader<ShowAll> requests,
                   EventReader<OpenLevel> levels, const Input& input, const Mode& mode,
                   const Run& run, const Time& time, const Sand& sand) {
    const bool opens_on_a_level = run.start.from_level && time.step == 0;
    const bool asked = !requests.empty() || !levels.empty() || input[controls::fit].pressed;
    if (mode.sandbox && (asked || opens_on_a_level)) show_all(*camera, sand);
}

}  // namespace

void add_viewpoint(Scene& scene) {
    scene.add_system<MoveViewpoint>().unscaled();
    scene.add_system<fit_viewpoint>().unscaled();
}

}  // namespace atoms::sandbox
