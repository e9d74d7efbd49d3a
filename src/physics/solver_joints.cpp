// Puts joints into the solver's batches.

#include "solver.hpp"

namespace loam::physics {
namespace {

void set(VectorLanes& lanes, std::uint32_t lane, Vec2 value) {
    lanes.x.values[lane] = value.x;
    lanes.y.values[lane] = value.y;
}

void fill_lane(JointLanes& lanes, std::uint32_t lane, const ActiveJoint& active,
               const ConstraintDrive& drive, Softness softness, float substep) {
    const auto& [joint, a, b, entity] = active;
    set(lanes.first_arm_a, lane, a->pose.turn(joint->anchor_a - a->local_center));
    set(lanes.first_arm_b, lane, b->pose.turn(joint->anchor_b - b->local_center));
    set(lanes.first_offset, lane, b->center - a->center);
    const bool is_spring = drive.kind == ConstraintDrive::Kind::spring;
    if (drive.kind != ConstraintDrive::Kind::rigid)
        softness = is_spring ? softness_of(drive.spring, substep) : Softness{};
    lanes.bias_rate.values[lane] = softness.bias_rate;
    lanes.mass_scale.values[lane] = softness.mass_scale;
    lanes.impulse_scale.values[lane] = softness.impulse_scale;
    lanes.relaxes.values[lane] = is_spring ? 0 : 1;
    lanes.most_impulse.values[lane] = drive.strength * substep;
}

}  // namespace

Softness rigid_softness(float substep) {
    constexpr float damping = 2;
    return softness_of({0.25F / substep, damping}, substep);
}

void Solver::list_joint_parts(std::span<const ActiveJoint> joints) {
    point_parts_.clear();
    point_pairs_.clear();
    axis_parts_.clear();
    axis_pairs_.clear();
    for (const ActiveJoint& active : joints) {
        const SlotPair slots{active.a->slot, active.b->slot};
        for (const AxisConstraint& axis :
             std::span(active.joint->axes).first(active.joint->axis_count)) {
            axis_parts_.push_back({&active, &axis});
            axis_pairs_.push_back(slots);
        }
        if (!active.joint->has_point) continue;
        point_parts_.push_back(&active);
        point_pairs_.push_back(slots);
    }
}

void Solver::fill(const PhysicsStep& step, PointBatch& batch) const {
    const float substep = step.substep();
    const Softness rigid = rigid_softness(substep);
    for (std::uint32_t lane = 0; lane < batch_size; ++lane) {
        const ActiveJoint& active = *point_parts_[batch.bodies.items[lane]];
        const JointRecord& joint = *active.joint;
        fill_lane(batch.joint, lane, active, joint.point.drive, rigid, substep);
        if (joint.point.most_acceleration > 0)
            batch.joint.most_impulse.values[lane] =
                joint.point.most_acceleration * substep / active.b->inverse_mass;
        set(batch.velocity, lane, joint.point.velocity);
        set(batch.impulse, lane, {joint.impulses[0], joint.impulses[1]});
    }
}

void Solver::fill(const PhysicsStep& step, AxisBatch& batch) const {
    using Measure = AxisConstraint::Measure;
    const float substep = step.substep();
    const Softness rigid = rigid_softness(substep);
    for (std::uint32_t lane = 0; lane < batch_size; ++lane) {
        const auto [active, axis] = axis_parts_[batch.bodies.items[lane]];
        const JointRecord& joint = *active->joint;
        fill_lane(batch.joint, lane, *active, axis->drive, rigid, substep);
        set(batch.first_axis, lane, active->a->pose.turn(axis->axis));
        const bool is_angle = axis->measure == Measure::angle;
        const float angle = joint.rotation_between(*active->a, *active->b);
        batch.is_angle.values[lane] = is_angle ? 1 : 0;
        batch.is_distance.values[lane] = axis->measure == Measure::distance ? 1 : 0;
        batch.is_limit.values[lane] = std::abs(axis->side);
        batch.sign.values[lane] = axis->side < 0 ? -1 : 1;
        batch.base.values[lane] = (is_angle ? angle : 0) - axis->target;
        batch.speed.values[lane] = axis->speed;
        batch.row.impulse.values[lane] = joint.impulses[axis->impulse];
    }
}

}  // namespace loam::physics
