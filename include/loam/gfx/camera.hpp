#pragma once

// Cameras and their geometry. Nothing here needs a window or a GPU.

#include <loam/core/color.hpp>
#include <loam/core/handle.hpp>
#include <loam/core/math.hpp>
#include <loam/ecs/entity.hpp>
#include <loam/gfx/layer.hpp>
#include <loam/sim/local_players.hpp>

#include <cstdint>
#include <vector>

namespace loam {

struct Shader;
struct Texture;

/// How a camera's canvas fills its part of the window. Units stay square in all of them.
enum class Scaling : std::uint8_t {
    letterbox,  ///< As large as fits, with black bars.
    integer,    ///< The same by a whole factor, so that all texels of pixel art are equally large.
    expand,     ///< As large as fits, and the canvas grows to where the bars would be.
};

/// Keeps an entity's Transform in view. The camera cuts to it at first and whenever it teleports.
struct Follow {
    Entity target{};
    Vec2 offset{};     ///< From the target to the middle of the view.
    float lag = 0;     ///< The seconds by which the camera trails; 0.1 to 0.3 feels soft.
    Vec2 dead_zone{};  ///< The size of a box in which the target moves without moving the camera.

    /// What the camera saw in the tick before.
    Entity last_target{};
    std::uint32_t last_teleports = 0;
};

/// A view of the world. A world without a camera on the window is seen through `Camera{}`. The
/// main camera is the one of least `order` on the window.
struct Camera {
    /// The canvas: the world units in view at zoom 1, and the extent of screen layers. Zero means
    /// the window's own size, one unit to a point.
    Vec2 size{};
    Vec2 position{};  ///< The world point in the middle of the view.
    float zoom = 1;   ///< 2 shows things twice as large. It must be above zero.
    float rotation = 0;
    Scaling scaling = Scaling::letterbox;
    Color background = rgb(0x1a1c2c);
    Rect bounds{};  ///< The view stays inside, or centred if it is larger. Empty means no limit.
    Follow follow{};

    Rect viewport{{0, 0}, {1, 1}};  ///< Its part of the window or target, in fractions.
    int order = 0;                  ///< Greater is drawn later.
    /// What it shows. Empty means every world layer, and for the main camera every screen layer.
    std::vector<LayerId> layers{};
    /// A texture to draw into instead of the window, before any camera on the window draws.
    Handle<Texture> target{};
    /// Shaders applied in turn to its picture, under the screen layers that are in front of it.
    std::vector<Handle<Shader>> effects{};

    std::uint32_t teleports = 0;

    /// Moves it without showing the way there.
    void teleport(Vec2 destination) {
        position = destination;
        ++teleports;
    }

    [[nodiscard]] std::string_view flaw() const {
        return zoom > 0 ? "" : "a camera's zoom must be above zero";
    }
};

/// Beside a Camera, it makes that one player's own. Every machine moves it, but only the one at
/// which that player sits looks, points and listens through it.
struct PlayerView {
    int player = 0;
};

/// Whether those players see through that camera.
[[nodiscard]] bool is_seen_by(LocalPlayers players, const World& world, Entity camera);

/// Makes the scene's cameras follow their targets and keep to their bounds, late in each tick.
void add_camera_systems(Scene& scene);

/// What cameras draw on: a window or a texture.
struct Surface {
    IVec2 pixels{};
    float scale = 1;  ///< Pixels to a point; 2 on a typical HiDPI screen.
};

/// The part of a camera that moves, and is therefore interpolated between ticks.
struct CameraPose {
    Vec2 position{};
    float zoom = 1;
    float rotation = 0;
};

namespace detail {
[[nodiscard]] inline CameraPose pose_of(const Camera& camera) {
    return {camera.position, camera.zoom, camera.rotation};
}
}  // namespace detail

/// A camera fitted to a surface. It converts between window points, the canvas and the world.
class CameraView {
public:
    CameraView() = default;
    CameraView(const Camera& camera, Surface surface);
    CameraView(const Camera& camera, Surface surface, CameraPose pose);

    [[nodiscard]] Surface surface() const { return surface_; }
    /// The pixels that it draws on, which leaves out the bars.
    [[nodiscard]] IRect viewport() const { return viewport_; }
    [[nodiscard]] Vec2 canvas_size() const { return canvas_size_; }
    /// After the camera's bounds were applied.
    [[nodiscard]] CameraPose pose() const { return pose_; }

    [[nodiscard]] float pixels_per_unit(Space space) const;
    /// The smallest upright rectangle around all that is in view, in the units of that space.
    [[nodiscard]] Rect visible(Space space = Space::world) const;
    [[nodiscard]] bool contains(Vec2 window_point) const;

    [[nodiscard]] Vec2 window_to_screen(Vec2 point) const;
    [[nodiscard]] Vec2 screen_to_window(Vec2 point) const;
    [[nodiscard]] Vec2 screen_to_world(Vec2 point) const;
    [[nodiscard]] Vec2 world_to_screen(Vec2 point) const;
    [[nodiscard]] Vec2 window_to_world(Vec2 point) const;
    [[nodiscard]] Vec2 world_to_window(Vec2 point) const;

private:
    Surface surface_;
    IRect viewport_;
    Vec2 canvas_size_{};
    float canvas_scale_ = 1;
    CameraPose pose_;
};

/// The view of the frontmost camera under a window point, or of the main camera if there is none.
/// It reads only the state: `view_at(world, window, pointer).window_to_world(pointer)`.
[[nodiscard]] CameraView view_at(const World& world, Surface window, Vec2 window_point,
                                 LocalPlayers players = {});

}  // namespace loam
