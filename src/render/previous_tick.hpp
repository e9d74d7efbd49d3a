#pragma once

#include <loam/ecs/transform.hpp>
#include <loam/gfx/camera.hpp>

#include <optional>
#include <span>
#include <vector>

namespace loam::detail {

/// The value between two ticks. At `lag` 0, and for what stands still, it is exactly `current`.
template <class T>
[[nodiscard]] T lerp_back(T current, T previous, float lag) {
    return current + (previous - current) * lag;
}

/// The same for a whole transform, unless it has teleported.
[[nodiscard]] Transform lerp_back(const Transform& current, const Transform& previous, float lag);

/// Where things were before the latest tick. It belongs to the view, and never to the state.
class PreviousTick {
public:
    struct PastTransform {
        Transform transform;
        std::uint32_t generation = 0;
        std::uint32_t epoch = 0;  ///< Entries from any epoch but the latest are stale.
    };

    /// A view that is small enough for a loop to keep in registers.
    struct Transforms {
        std::span<const PastTransform> by_index;
        std::uint32_t epoch = 0;

        /// Null for an entity that has no past.
        [[nodiscard]] const Transform* find(Entity entity) const {
            if (entity.index >= by_index.size()) [[unlikely]]
                return nullptr;
            const PastTransform& past = by_index[entity.index];
            if (past.epoch != epoch || past.generation != entity.generation) [[unlikely]]
                return nullptr;
            return &past.transform;
        }
    };

    void remember(const World& world);
    void forget();

    [[nodiscard]] Transforms transforms() const { return {transforms_, epoch_}; }
    [[nodiscard]] Transform at(Entity entity, const Transform& current, float alpha) const;
    /// The game's time between the two ticks.
    [[nodiscard]] double seconds(const World& world, float alpha) const;
    [[nodiscard]] CameraPose at(Entity entity, const Camera& current, float alpha) const;

private:
    struct PastCamera {
        Entity entity;
        CameraPose pose;
        std::uint32_t teleports;
    };

    std::vector<PastTransform> transforms_;
    std::vector<PastCamera> cameras_;
    std::optional<double> seconds_;
    std::uint32_t epoch_ = 0;
};

}  // namespace loam::detail
