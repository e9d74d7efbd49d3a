#pragma once

#include "step.hpp"

namespace loam::physics {

/// Gives a step's results to the components. Several threads may write different entities.
class WriteBack {
public:
    explicit WriteBack(World& world) : world_(world) {}

    void write(const BodyRecord& body) const;
    void write(const JointRecord& record) const;
    /// Tells change detection of all that has moved, which those two do not.
    void mark_changed(const PhysicsStep& step, std::span<const ActiveJoint> joints) const;

private:
    /// Neighbours share a stamp, so threads cannot be handed a component as a change.
    template <class Component>
    [[nodiscard]] Component* untracked(Entity entity) const {
        return const_cast<Component*>(world_.find<const Component>(entity));
    }

    World& world_;
};

}  // namespace loam::physics
