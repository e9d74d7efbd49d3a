#include "write_back.hpp"

#include <loam/ecs/transform.hpp>

namespace loam::physics {

void WriteBack::write(const BodyRecord& body) const {
    auto* const transform = untracked<Transform>(body.entity);
    auto* const rigid = untracked<RigidBody>(body.entity);
    if (transform == nullptr || rigid == nullptr) return;
    transform->position = body.pose.position;
    transform->rotation = body.angle;
    *rigid = body.rigid;
}

void WriteBack::write(const JointRecord& record) const {
    auto* const joint = untracked<Joint>(record.entity);
    if (joint == nullptr) return;
    joint->force = record.force;
    joint->torque = record.torque;
    joint->rotation = record.rotation;
    joint->broken = record.breaks();
    joint->impulses = joint->broken ? std::array<float, 6>{} : record.impulses;
}

// Each component has stamps of its own, and so can have a thread of its own.
void WriteBack::mark_changed(const PhysicsStep& step, std::span<const ActiveJoint> joints) const {
    step.crew.share(3, 1, [&](std::uint32_t first, std::uint32_t end) {
        const auto has = [&](std::uint32_t part) { return first <= part && part < end; };
        if (has(0))
            for (const Entity entity : step.active.rigid) world_.mark_changed<Transform>(entity);
        if (has(1))
            for (const ActiveJoint& active : joints) world_.mark_changed<Joint>(active.entity);
        if (has(2))
            for (const Entity entity : step.active.rigid) world_.mark_changed<RigidBody>(entity);
    });
}

}  // namespace loam::physics
