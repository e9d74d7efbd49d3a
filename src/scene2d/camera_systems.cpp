#include "camera_geometry.hpp"

#include <loam/core/projection.hpp>
#include <loam/sim/scene.hpp>

namespace loam {
namespace {

void follow_target(Camera& camera, const Transform& target, const Projection* projection) {
    Follow& follow = camera.follow;
    const Vec2 goal =
        (projection != nullptr ? projection->to_picture(target.position) : target.position) +
        follow.offset;
    const bool jumped = follow.last_target == follow.target
                            ? follow.last_teleports != target.teleports
                            : !follow.last_target;
    follow.last_target = follow.target;
    follow.last_teleports = target.teleports;
    if (jumped) {
        camera.teleport(goal);
        return;
    }
    const Vec2 slack = follow.dead_zone / 2.0F;
    const Vec2 nearest = glm::clamp(camera.position, goal - slack, goal + slack);
    // Measured from the goal, so that without lag the camera lands on it to the last bit.
    camera.position = follow.lag > 0
                          ? lerp(nearest, camera.position, follow.lag / (follow.lag + Time::dt))
                          : nearest;
}

void move_cameras(Query<Camera> cameras, Query<const Transform> transforms,
                  const Projection* projection) {
    for (Camera& camera : cameras) {
        if (const auto target = transforms.find(camera.follow.target))
            follow_target(camera, *target, projection);
        camera.position = detail::keep_inside(camera.bounds, camera.size, detail::pose_of(camera));
    }
}

void place_cameras(Query<Camera> cameras, Query<const Transform> transforms,
                   const Projection* projection) {
    move_cameras(cameras, transforms, projection);
}

}  // namespace

void add_camera_systems(Scene& scene) {
    // The first is for a frame that comes before any step.
    scene.add_system<place_cameras>()
        .named("loam::place_cameras")
        .in(SystemPhase::camera)
        .in(Stage::startup);
    scene.add_system<move_cameras>()
        .named("loam::move_cameras")
        .in(SystemPhase::camera)
        .after<propagate_transforms>();
}

}  // namespace loam
