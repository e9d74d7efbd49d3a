#include "sleep_signature.hpp"

#include "grid_outline.hpp"
#include "signature.hpp"

#include <loam/sim/solids.hpp>

namespace loam::physics {
namespace {

Signature place_of(const BodyTable& table, const BodyRecord& body) {
    return Signature().add(body.entity, body.pose.position, body.angle, body.rigid.group,
                           table.details_of(body).shapes);
}

/// The walls that it touches, and the areas that it is in. A sum does not depend on their order.
std::uint64_t sum_of_walls(const PhysicsStep& step, FixtureId id) {
    const BodyTable& table = step.table;
    const Fixture& own = table.fixtures[id];
    const float margin = step.tolerances.speculative;
    std::uint64_t sum = 0;
    table.walls.each_in(own.bounds.grown(margin), all_layers, [&](FixtureId other_id) {
        const Fixture& other = table.fixtures[other_id];
        if (other.mobility == Mobility::dynamic || (other.trigger && !other.is_area) ||
            !table.layers_of(id).meets(table.layers_of(other_id)) ||
            !own.bounds.grown(margin).touches(other.bounds))
            return;
        if (collide(table.convex_of(id), table.convex_of(other_id), margin, 0).count > 0)
            sum += place_of(table, table.bodies[other.body]).add(other.entity, other.piece).value();
    });
    return sum;
}

}  // namespace

std::uint64_t signature_of(const Physics& settings) {
    return Signature()
        .add(settings.gravity, settings.meter, settings.substeps, settings.sleep)
        .value();
}

std::uint64_t signature_of(const PhysicsStep& step, const BodyRecord& body) {
    std::uint64_t around = 0;
    step.table.each_fixture(body, [&](FixtureId id, const Fixture& fixture) {
        if (!fixture.trigger) around += sum_of_walls(step, id);
    });
    for (const JointTable::End& end : step.joints.ends_at(body.entity)) {
        around += step.joints.joints[end.joint].signature;
        if (const BodyRecord* const other = step.table.find(end.other))
            if (!other->is_dynamic()) around += place_of(step.table, *other).value();
    }
    const RigidBody& rigid = body.rigid;
    return place_of(step.table, body)
        .add(around, rigid.fixed_rotation, rigid.heeds_grids, rigid.can_sleep, rigid.asleep,
             rigid.velocity, rigid.angular_velocity, rigid.mass, rigid.inertia, rigid.center_shift,
             rigid.gravity_scale, rigid.force, rigid.torque, rigid.impulse, rigid.angular_impulse)
        .value();
}

std::uint64_t signature_of_cells(const PhysicsStep& step, const BodyRecord& body) {
    if (!body.rigid.heeds_grids) return 0;
    bool in_grid = false;
    const Aabb area = step.table.bounds_of(body).grown(step.tolerances.speculative);
    Signature sum;
    each_solid_grid(step.world, [&](const SolidGrid& grid, Entity owner) {
        const IRect window = window_of(grid, area);
        if (window.empty()) return;
        in_grid = true;
        const PhysicsMaterial material = material_of_grid(step.world, owner);
        sum.add(owner, grid.frame().origin, grid.frame().cell_size, material.friction,
                material.conveyor_speed);
        if (const BitGrid* const bits = as_bits(grid)) {
            thread_local BitWindow cells;
            cells.read(*bits, window);
            sum.add(cells.words());
            return;
        }
        for (int y = window.position.y; y < window.end().y; ++y)
            for (int x = window.position.x; x < window.end().x; ++x)
                if (const SolidCell cell = grid.at({x, y}); cell.blocks())
                    sum.add(PairKey::join(x, y), cell.box.position, cell.box.size,
                            Vec2{cell.dip_left, cell.dip_right}, cell.one_way);
    });
    return in_grid ? sum.value() : 0;
}

}  // namespace loam::physics
