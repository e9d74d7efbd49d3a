#include "history.hpp"

#include "camera_geometry.hpp"

#include <loam/ecs/world.hpp>

namespace loam::detail {

void History::remember(const World& world) {
    forget();
    if (transforms_.size() < world.entity_capacity()) transforms_.resize(world.entity_capacity());
    for (const auto [entities, transforms] : world.query<Entity, const Transform>().chunks())
        for (std::size_t row = 0; row < entities.size(); ++row)
            transforms_[entities[row].index] = {transforms[row], entities[row].generation, moment_};
    for (const auto [entity, camera] : world.query<Entity, const Camera>())
        cameras_.push_back({entity, pose_of(camera), camera.teleports});
}

void History::forget() {
    ++moment_;
    cameras_.clear();
}

CameraPose History::at(Entity entity, const Camera& current, float alpha) const {
    const float lag = 1 - alpha;
    for (const PastCamera& past : cameras_)
        if (past.entity == entity && past.teleports == current.teleports)
            return {trail(current.position, past.pose.position, lag),
                    trail(current.zoom, past.pose.zoom, lag),
                    trail_angle(current.rotation, past.pose.rotation, lag)};
    return pose_of(current);
}

}  // namespace loam::detail
