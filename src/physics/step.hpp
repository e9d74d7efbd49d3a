#pragma once

#include "crew.hpp"
#include "joint_table.hpp"
#include "kernels.hpp"
#include "physics_state.hpp"

#include <loam/sim/time.hpp>

namespace loam::physics {

/// The bodies that move in a step. The one at index i has the slot i + 1.
struct ActiveBodies {
    std::vector<BodyId> ids;    ///< The dynamic ones and then the rest, each kind by entity.
    std::uint32_t dynamic = 0;  ///< How many are.
    std::vector<Entity> rigid;  ///< Those with a RigidBody.
    std::uint64_t revision = 0;

    [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(ids.size()); }
    [[nodiscard]] bool is_dynamic(std::uint32_t slot) const { return slot - 1 < dynamic; }
};

/// What the parts of one step share.
struct PhysicsStep {
    const World& world;
    Physics settings;
    Tolerances tolerances;
    PhysicsState& state;
    BodyTable& table;
    JointTable& joints;
    const ActiveBodies& active;
    Complaints& complaints;
    Crew& crew;
    PhysicsKernels kernels = best_kernels();

    [[nodiscard]] float substep() const { return Time::dt / static_cast<float>(settings.substeps); }
    [[nodiscard]] BodyRecord& body_in(std::uint32_t slot) const {
        return table.bodies[active.ids[slot - 1]];
    }
};

/// What a grid is made of.
[[nodiscard]] inline PhysicsMaterial material_of_grid(const World& world, Entity owner) {
    const auto* const material = world.find<PhysicsMaterial>(owner);
    return material != nullptr && material->flaw().empty() ? *material : PhysicsMaterial{};
}

/// Cells up to this size are grains, whose corners are cut; see GridOutline.
[[nodiscard]] inline float grain_of(const Tolerances& tolerances) {
    return tolerances.meter / 10;
}

}  // namespace loam::physics
