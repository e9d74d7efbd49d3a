#pragma once

#include "imprint.hpp"
#include "physics/physics_cache.hpp"
#include "sand/cell_view.hpp"

#include <loam/core/random.hpp>
#include <loam/ecs/transform.hpp>
#include <loam/rubble/rubble.hpp>

namespace loam::rubble {

using detail::CellKind;
using detail::CellView;
using detail::CoveredCell;
using detail::SandAccess;
namespace mark = detail::mark;

/// What the parts of the module share in one tick.
struct RubbleTick {
    World& world;
    Sand& sand;
    Random& random;
    const Rubble settings = world.resource<Rubble>();
    /// Fewer cells than four make no shape that can rest on others.
    const int smallest_piece = std::max(settings.smallest_piece, 4);
    detail::PhysicsCache& physics = *detail::cache_of(world);
    detail::OffGrid& off_grid = SandAccess::off_grid(sand);
    const CellView cells = SandAccess::view(sand);
};

/// The mass of a cell for each unit of its density. It makes water what Buoyancy is by default, so
/// a plain RigidBody floats half under.
[[nodiscard]] inline float unit_mass(const Physics& settings) {
    return 1 / (50 * settings.meter * settings.meter);
}

/// How a body moves.
struct BodyMotion {
    Vec2 center{};
    Vec2 velocity{};
    float spin = 0;

    [[nodiscard]] static BodyMotion of(const physics::BodyRecord* body) {
        if (body == nullptr) return {};
        return {body->center, body->rigid.velocity, body->rigid.angular_velocity};
    }
    [[nodiscard]] Vec2 at(Vec2 point) const {
        return velocity + physics::perpendicular(point - center) * spin;
    }
};

}  // namespace loam::rubble
