#pragma once

// What the kernels work on. A batch is eight constraints that share no dynamic body, with each
// quantity side by side for all eight. An unused lane has no mass, and so does nothing.

#include "float4.hpp"

#include <array>
#include <atomic>
#include <cstdint>

namespace loam::physics {

inline constexpr std::uint32_t batch_size = 8;

struct Lanes {
    alignas(sizeof(float) * batch_size) std::array<float, batch_size> values;
};

struct VectorLanes {
    Lanes x;
    Lanes y;
};

/// A spring that is stiff enough to be a constraint, as the coefficients of one implicit substep.
struct Softness {
    float bias_rate = 0;
    float mass_scale = 1;
    float impulse_scale = 0;
};

/// The separation of a point that is not there. It is far, yet a product with it stays finite.
inline constexpr float no_point = 1e12F;

/// One contact, from the narrow phase to the solver and back.
struct ContactRow {
    Float4 manifold{};  ///< The normal, and the separation at each point.
    Float4 points{};    ///< One that is not there lies on the other.
    Float4 material{};  ///< Friction, restitution, the arm of rolling resistance, and belt speed.
    Float4 impulses{};  ///< As ContactState::impulses.
    /// The most impulse at one point in a substep. Then, from the solver, the impulse of the whole
    /// step, and the speed at which the two approached.
    Float4 totals{};
};

/// What every kind of batch begins with.
struct BatchBodies {
    std::array<std::uint32_t, batch_size> a;  ///< Slots.
    std::array<std::uint32_t, batch_size> b;
    std::array<std::uint32_t, batch_size> items;  ///< The constraints that the lanes are.
    std::uint32_t count;
    std::uint32_t dynamic_a;  ///< A bit for each lane. No other body is written to.
    std::uint32_t dynamic_b;
    Lanes inverse_mass_a;
    Lanes inverse_inertia_a;
    Lanes inverse_mass_b;
    Lanes inverse_inertia_b;
};

/// One direction in which an impulse acts. An arm is the torque that it gives for each unit.
struct ImpulseLanes {
    Lanes arm_a;
    Lanes arm_b;
    Lanes mass;
    Lanes impulse;
};

struct ContactBatch {
    BatchBodies bodies;
    VectorLanes normal;
    std::array<ImpulseLanes, 2> points;
    std::array<Lanes, 2> separations;
    Lanes most_impulse;
    /// Both points lie on the tangent, so one impulse serves for the two.
    ImpulseLanes tangent;
    Lanes friction;
    bool has_extras;  ///< Some lane has a belt or resists rolling.
    bool bounces;

    // Only for relaxing.
    std::array<Lanes, 2> first_separations;
    Lanes total_impulse;

    // Only with extras.
    Lanes belt_speed;
    Lanes rolling_arm;
    Lanes rolling_impulse;

    // Only at the end of the step.
    std::array<Lanes, 2> approaches;
    Lanes restitution;
};

/// What both kinds of joint constraint have.
struct JointLanes {
    VectorLanes first_arm_a;  ///< From the center to the anchor, at the start of the step.
    VectorLanes first_arm_b;
    VectorLanes first_offset;  ///< From a's center to b's.
    Lanes bias_rate;
    Lanes mass_scale;
    Lanes impulse_scale;
    Lanes relaxes;  ///< It is 0 for a spring, which acts only once in a substep, and else 1.
    Lanes most_impulse;
};

struct PointBatch {
    BatchBodies bodies;
    JointLanes joint;
    VectorLanes velocity;
    VectorLanes impulse;

    // At the bodies' present places.
    VectorLanes arm_a;
    VectorLanes arm_b;
    VectorLanes error;
    std::array<Lanes, 3> mass;  ///< The xx, xy and yy of a symmetric matrix.
};

struct AxisBatch {
    BatchBodies bodies;
    JointLanes joint;
    VectorLanes first_axis;
    Lanes is_angle;  ///< Each of these three is 0 or 1.
    Lanes is_distance;
    Lanes is_limit;
    Lanes sign;
    Lanes base;  ///< What the measure needs added to be the error.
    Lanes speed;

    // At the bodies' present places.
    VectorLanes direction;
    ImpulseLanes row;
    Lanes error;
};

/// The bodies by slot, and the step's constants. A velocity or a shift has x, y and the angle.
struct SolverView {
    Float4* velocities = nullptr;
    Float4* baselines = nullptr;  ///< See Solver::integrate_velocities.
    const Float4* shifts = nullptr;
    const Float4* first_velocities = nullptr;
    const Float4* masses = nullptr;  ///< Inverse mass, inverse inertia, and the center.
    ContactRow* rows = nullptr;
    std::atomic<bool>* any_bounces = nullptr;  ///< The pass `start` sets it.

    float rate = 0;  ///< Substeps a second.
    Softness between_bodies{};
    Softness against_walls{};
    float push_speed = 0;
    float bounce_speed = 0;
};

enum class SolverPass : std::uint8_t {
    start,   ///< Prepares, and applies the last step's impulses.
    solve,   ///< Corrects velocities, and positions by a bias.
    relax,   ///< After the bodies have moved, takes the bias's velocity away again.
    bounce,  ///< Once, after all substeps.
    store,
};

}  // namespace loam::physics
