#pragma once

// The scenes as plain data, from which either engine builds its world. They are in meters, with y
// downward, a gravity of 10 and a friction of 0.6.

#include <loam/physics/physics.hpp>

#include <vector>

namespace loam::bench::bodies {

inline constexpr float gravity = 10;

struct BodyPlan {
    Vec2 position{};
    std::vector<Hull> hulls{};  ///< Each is a box or a circle.
    BodyKind kind = BodyKind::dynamic;
    float angular_velocity = 0;
    bool collides = true;
    bool can_sleep = true;
};

struct HingePlan {
    std::size_t a = 0;
    std::size_t b = 0;
    Vec2 pivot{};
};

struct ScenePlan {
    std::vector<BodyPlan> bodies{};
    std::vector<HingePlan> hinges{};
    bool sleep = false;
    int steps = 0;
    /// How far apart two engines may leave the crowd's center, as a share of its spread.
    float leeway = 0.01F;
};

[[nodiscard]] ScenePlan large_pyramid();
/// Pyramids of base 10, and so of 55 boxes each.
[[nodiscard]] ScenePlan many_pyramids(int columns, int rows);
[[nodiscard]] ScenePlan tumbler();
[[nodiscard]] ScenePlan joint_grid();

}  // namespace loam::bench::bodies
