// What movers get from BodyQueries. They know only upright boxes whose tops and bottoms may slope,
// so a shape that is turned is cut into such slices.

#include "body_queries.hpp"
#include "fixture_search.hpp"

#include <loam/sim/time.hpp>

namespace loam::physics {
namespace {

using collide::CellOutline;
using collide::Obstacle;

/// Where the upright line at `x` passes through the polygon.
CellOutline::End section_at(std::span<const Vec2> corners, float x) {
    CellOutline::End end{x, any_distance, -any_distance};
    Vec2 from = corners.back();
    for (const Vec2 to : corners) {
        if (to.x == x || (from.x != x && (from.x < x) != (to.x < x))) {
            const float y = to.x == x ? to.y : lerp(from.y, to.y, (x - from.x) / (to.x - from.x));
            end.top = std::min(end.top, y);
            end.bottom = std::max(end.bottom, y);
        }
        from = to;
    }
    return end;
}

void each_slice(const Convex& shape, FunctionRef<void(const CellOutline&)> visit) {
    const Contour contour(shape);
    const std::span<const Vec2> corners = contour.points();
    CellOutline::End left = section_at(corners, std::ranges::min(corners, {}, &Vec2::x).x);
    for (bool first = true;; first = false) {
        float next = any_distance;
        for (const Vec2 corner : corners)
            if (corner.x > left.x) next = std::min(next, corner.x);
        if (next == any_distance) return first ? visit({left, left}) : void();
        const CellOutline::End right = section_at(corners, next);
        visit({left, right});
        left = right;
    }
}

}  // namespace

void BodyQueries::each_obstacle(const Collider& moving, Vec2 low, Vec2 high,
                                FunctionRef<void(const Obstacle&)> visit) const {
    each_fixture_in(table_, {low, high}, moving.mask, [&](FixtureId id) {
        const Fixture& fixture = table_.fixtures[id];
        if (fixture.trigger || (table_.layers_of(id).mask & moving.layer) == 0 || !is_held(id))
            return;
        const Vec2 velocity = fixture.mobility != Mobility::fixed
                                  ? table_.bodies[fixture.body].rigid.velocity
                                  : Vec2{};
        // A box at rest is never quite upright, and must be no slope for that.
        const float lean = std::min(std::abs(fixture.frame.z), std::abs(fixture.frame.w));
        if (fixture.form == FixtureForm::hull &&
            lean * std::max(fixture.size.x, fixture.size.y) < context_.tolerances.slop / 2) {
            const Hull bounds = fixture.bounds.hull();
            return visit({CellOutline(bounds.bounds()), fixture.size.z, fixture.one_way,
                          fixture.entity, /*slippery=*/false, velocity});
        }
        each_slice(table_.convex_of(id), [&](const CellOutline& slice) {
            visit({slice, 0, fixture.one_way, fixture.entity, /*slippery=*/true, velocity});
        });
    });
}

Vec2 BodyQueries::motion_of(Entity ground, Vec2 point) const {
    const BodyRecord* const body = table_.owner_of(ground);
    if (body == nullptr || (body->is_dynamic() && !table_.has_ground())) return {};
    Vec2 motion{};
    if (body->started_in == context_.step)
        motion =
            body->pose.apply(body->start.undo(point)) - body->start.apply(body->start.undo(point));
    float belt = 0;
    table_.each_fixture(*body, [&](FixtureId, const Fixture& fixture) {
        if (fixture.entity == ground) belt = fixture.conveyor_speed;
    });
    return motion + Vec2{belt * Time::dt, 0};
}

}  // namespace loam::physics
