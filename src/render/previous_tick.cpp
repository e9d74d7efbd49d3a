#include "previous_tick.hpp"

#include <loam/core/trig.hpp>
#include <loam/ecs/world.hpp>
#include <loam/sim/time.hpp>

#include <cmath>

namespace loam::detail {
namespace {

/// By the shorter way round, so that an angle may wrap.
float lerp_angle_back(float current, float previous, float lag) {
    const float back = previous - current;
    return current + (std::abs(back) <= pi ? back : std::remainder(back, tau)) * lag;
}

double seconds_of(const World& world) {
    const auto* const time = world.find_resource<Time>();
    return time != nullptr ? time->seconds() : 0;
}

}  // namespace

void PreviousTick::remember(const World& world) {
    forget();
    seconds_ = seconds_of(world);
    if (transforms_.size() < world.entity_capacity()) transforms_.resize(world.entity_capacity());
    for (const auto [entities, transforms] : world.query<Entity, const Transform>().chunks())
        for (std::size_t row = 0; row < entities.size(); ++row)
            transforms_[entities[row].index] = {transforms[row], entities[row].generation, epoch_};
    for (const auto [entity, camera] : world.query<Entity, const Camera>())
        cameras_.push_back({entity, pose_of(camera), camera.teleports});
}

void PreviousTick::forget() {
    ++epoch_;
    cameras_.clear();
    seconds_.reset();
}

Transform lerp_back(const Transform& current, const Transform& previous, float lag) {
    if (previous.teleports != current.teleports) return current;
    // A sprite that turns round by a change of sign must not shrink to a line on the way.
    const Vec2 scale{std::copysign(previous.scale.x, current.scale.x),
                     std::copysign(previous.scale.y, current.scale.y)};
    return {lerp_back(current.position, previous.position, lag),
            lerp_angle_back(current.rotation, previous.rotation, lag),
            lerp_back(current.scale, scale, lag), current.teleports};
}

Transform PreviousTick::at(Entity entity, const Transform& current, float alpha) const {
    const Transform* const before = transforms().find(entity);
    return before != nullptr ? lerp_back(current, *before, 1 - alpha) : current;
}

double PreviousTick::seconds(const World& world, float alpha) const {
    const double now = seconds_of(world);
    return lerp_back(now, seconds_.value_or(now), 1 - alpha);
}

CameraPose PreviousTick::at(Entity entity, const Camera& current, float alpha) const {
    const float lag = 1 - alpha;
    for (const PastCamera& past : cameras_)
        if (past.entity == entity && past.teleports == current.teleports)
            return {lerp_back(current.position, past.pose.position, lag),
                    lerp_back(current.zoom, past.pose.zoom, lag),
                    lerp_angle_back(current.rotation, past.pose.rotation, lag)};
    return pose_of(current);
}

}  // namespace loam::detail
