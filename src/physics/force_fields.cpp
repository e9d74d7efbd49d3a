#include "force_fields.hpp"

#include "collide/finite.hpp"
#include "fixture_search.hpp"
#include "grid_outline.hpp"

namespace loam::physics {
namespace {

/// The part of a fixture that lies in another.
AreaMoments immersed_part(const BodyTable& table, FixtureId id, FixtureId area) {
    if (!table.fixtures[id].bounds.touches(table.fixtures[area].bounds)) return {};
    Contour contour(table.convex_of(id));
    const float whole = moments_of(contour.points()).area;
    contour.clip(Contour(table.convex_of(area)));
    const AreaMoments part = moments_of(contour.points());
    if (!(whole > 0 && part.area > 0)) return {};
    // The contour of a round shape is a little smaller than that.
    const float scale = table.shapes[id].moments.area / whole;
    return {part.area * scale, part.centroid, part.polar * scale};
}

/// `fluid` is what the body displaces, with mass in place of area. Being implicit, the drag never
/// overshoots, however light the body is.
void drag(BodyRecord& body, const AreaMoments& fluid, Vec2 flow, float rate) {
    const auto share = [&](float ratio) {
        const float pull = std::max(rate * ratio, 0.0F) * Time::dt;
        return pull / (1 + pull);
    };
    const Vec2 arm = fluid.centroid - body.center;
    RigidBody& rigid = body.rigid;
    rigid.velocity += (flow - rigid.velocity) * share(fluid.area * body.inverse_mass);
    rigid.angular_velocity *=
        1 - share((fluid.polar + fluid.area * dot(arm, arm)) * body.inverse_inertia);
}

/// Visits the pairs of a solid fixture and an area.
template <class Visit>
void each_in_an_area(const BodyTable& table, std::span<const FixturePair> overlapping,
                     const Visit& visit) {
    for (auto [id, area_id] : overlapping) {
        if (table.fixtures[id].trigger) std::swap(id, area_id);
        const Fixture& area = table.fixtures[area_id];
        if (area.trigger && area.is_area && !table.fixtures[id].trigger) visit(id, area_id);
    }
}

}  // namespace

void apply_liquid(const PhysicsStep& step, BodyRecord& body, const AreaMoments& displaced,
                  Vec2 flow, float drag_rate) {
    body.load.add_force(-step.settings.gravity * (body.rigid.gravity_scale * displaced.area),
                        displaced.centroid - body.center);
    drag(body, displaced, flow, drag_rate);
}

void apply_areas(const PhysicsStep& step, std::span<const FixturePair> overlapping) {
    const float square_meter = step.tolerances.meter * step.tolerances.meter;
    each_in_an_area(step.table, overlapping, [&](FixtureId id, FixtureId area_id) {
        const Fixture& fixture = step.table.fixtures[id];
        const Fixture& area = step.table.fixtures[area_id];
        if (!step.active.is_dynamic(fixture.slot)) return;
        const AreaMoments part = immersed_part(step.table, id, area_id);
        if (part.area == 0) return;
        const auto filled = [&](float density) {
            const float scale = density / square_meter;
            return AreaMoments{part.area * scale, part.centroid, part.polar * scale};
        };
        BodyRecord& body = step.table.bodies[fixture.body];
        if (const auto* const liquid = step.world.find<Buoyancy>(area.entity);
            liquid != nullptr && liquid->flaw().empty())
            apply_liquid(step, body, filled(liquid->density), liquid->flow, liquid->drag);
        if (const auto* const wind = step.world.find<Wind>(area.entity);
            wind != nullptr && wind->flaw().empty())
            drag(body, filled(1), wind->velocity, wind->drag);
    });
}

bool each_asleep_in_moving_areas(const PhysicsStep& step, std::span<const FixturePair> overlapping,
                                 FunctionRef<void(BodyRecord&)> wake) {
    bool none = true;
    each_in_an_area(step.table, overlapping, [&](FixtureId id, FixtureId area_id) {
        const Fixture& fixture = step.table.fixtures[id];
        const Fixture& area = step.table.fixtures[area_id];
        if (!step.active.is_dynamic(area.slot) || fixture.mobility != Mobility::dynamic ||
            fixture.slot != 0 || !fixture.bounds.touches(area.bounds))
            return;
        wake(step.table.bodies[fixture.body]);
        none = false;
    });
    return none;
}

void apply_explosion(const PhysicsStep& step, const Explosion& explosion,
                     FunctionRef<void(BodyRecord&)> wake) {
    const auto [position, radius, speed, mask, shielded] = explosion;
    if (!is_finite(position + radius + speed) || radius <= 0)
        return step.complaints.add(step.world, {}, "Explosion",
                                   "its numbers must be finite, and its radius above 0");
    const Convex heart = Convex::of(Hull::point(position));
    each_fixture_in(step.table, Aabb::of(Hull::circle(position, radius)), mask, [&](FixtureId id) {
        const Fixture& fixture = step.table.fixtures[id];
        if (fixture.mobility != Mobility::dynamic || fixture.trigger) return;
        const Convex shape = step.table.convex_of(id);
        const Manifold nearest = closest(heart, shape);
        const float gap = nearest.deepest().separation;
        if (gap >= radius ||
            (shielded && are_cells_between(step.world, position,
                                           position + nearest.normal * std::max(gap, 0.0F))))
            return;

        const Vec2 way =
            gap > 0 ? nearest.normal : normalized(step.table.centroid_of(id) - position);
        float left = any_distance;
        float right = -any_distance;
        for (const Vec2 corner : corners_of(shape)) {
            left = std::min(left, cross(way, corner - position));
            right = std::max(right, cross(way, corner - position));
        }
        const float width = (right - left + 2 * shape.radius) / step.tolerances.meter;
        const float strength = speed * width * (1 - std::max(gap, 0.0F) / radius);
        BodyRecord& body = step.table.bodies[fixture.body];
        body.rigid.add_impulse(way * strength, position - body.center);
        wake(body);
    });
}

}  // namespace loam::physics
