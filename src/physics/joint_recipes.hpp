#pragma once

// What each kind of joint is made of.

#include "joint_table.hpp"

namespace loam::physics {

using JointKinds = detail::TypeList<DistanceJoint, RevoluteJoint, PrismaticJoint, WeldJoint,
                                    WheelJoint, MotorJoint, MouseJoint>;

/// Completes a record that has its three entities, and gives the components what they leave out.
/// Returns what is wrong with the joint, or nothing.
[[nodiscard]] std::string_view fill_in_joint(World& world, JointRecord& record, const BodyRecord& a,
                                             const BodyRecord& b, float meter);

}  // namespace loam::physics
