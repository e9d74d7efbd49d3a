#pragma once

#include <loam/core/trig.hpp>
#include <loam/ecs/transform.hpp>
#include <loam/gfx/camera.hpp>

#include <cmath>
#include <vector>

namespace loam::detail {

/// The value between two ticks. At `lag` 0, and for what stands still, it is exactly `current`.
template <class T>
[[nodiscard]] T trail(T current, T previous, float lag) {
    return current + (previous - current) * lag;
}

/// The same by the shorter way round, so that an angle may wrap.
[[nodiscard]] inline float trail_angle(float current, float previous, float lag) {
    if (current == previous) return current;
    const float back = previous - current;
    return current + (std::abs(back) <= pi ? back : std::remainder(back, tau)) * lag;
}

/// Where things were before the latest tick. It belongs to the view, and never to the state.
class History {
public:
    void remember(const World& world);
    void forget();

    [[nodiscard]] Transform at(Entity entity, const Transform& current, float alpha) const {
        if (entity.index >= transforms_.size()) return current;
        const PastTransform& past = transforms_[entity.index];
        if (past.moment != moment_ || past.generation != entity.generation ||
            past.transform.teleports != current.teleports)
            return current;
        const float lag = 1 - alpha;
        return {trail(current.position, past.transform.position, lag),
                trail_angle(current.rotation, past.transform.rotation, lag),
                trail_scale(current.scale, past.transform.scale, lag), current.teleports};
    }

    [[nodiscard]] CameraPose at(Entity entity, const Camera& current, float alpha) const;

private:
    struct PastTransform {
        Transform transform;
        std::uint32_t generation = 0;
        std::uint32_t moment = 0;  ///< Entries from any moment but the latest are stale.
    };

    struct PastCamera {
        Entity entity;
        CameraPose pose;
        std::uint32_t teleports;
    };

    /// A sprite that turns round by a change of sign must not shrink to a line on the way.
    [[nodiscard]] static Vec2 trail_scale(Vec2 current, Vec2 previous, float lag) {
        if (current == previous) return current;
        return trail(current,
                     {std::copysign(previous.x, current.x), std::copysign(previous.y, current.y)},
                     lag);
    }

    std::vector<PastTransform> transforms_;  ///< By entity index.
    std::vector<PastCamera> cameras_;
    std::uint32_t moment_ = 0;
};

}  // namespace loam::detail
