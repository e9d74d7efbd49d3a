#include "continuous.hpp"

#include <loam/sim/solids.hpp>

namespace loam::physics {
namespace {

using Stop = ContinuousCollision::Stop;

/// When the shape strikes the obstacle, if it does.
std::optional<Stop> strike(const FixtureShape& shape, const Passage& way, const Convex& obstacle,
                           const Passage& its_way, bool one_way, const Tolerances& tolerances) {
    const float inner = inner_radius(shape.convex, shape.moments.centroid);
    // It goes a little way in, which what merely slides along a surface never does.
    const float depth = std::min(tolerances.slop, inner / 2);
    const Convex at_start = transformed(obstacle, its_way.start);
    std::optional<Impact> impact;
    const bool is_near = separation(transformed(shape.convex, way.start), at_start).distance <=
                         tolerances.speculative;
    if (!is_near) {
        impact = time_of_impact(shape.convex, way, obstacle, its_way, -depth, depth / 4);
    } else if (!one_way) {
        // What is that near has a contact already, so only its center needs keeping out.
        const Convex center = Convex::of(Hull::point(shape.moments.centroid));
        const float gap = separation(transformed(center, way.start), at_start).distance;
        const float least = std::min(inner / 4, gap / 2);
        if (least > 0) impact = time_of_impact(center, way, obstacle, its_way, least, least / 2);
    }
    if (!impact || impact->time == 0) return {};
    if (one_way && its_way.start.unturn(impact->manifold.normal).y <= 0) return {};
    return Stop{impact->time, {}, is_near ? impact->manifold.normal : Vec2{}};
}

/// Whether the first, if it is fast, is to stop at the second.
bool heeds(const BodyRecord& body, const BodyRecord& other) {
    return body.is_dynamic() && (body.rigid.bullet || other.is_wall());
}

/// How far a point goes that is fixed to the passage from that time on.
Vec2 carriage(const Passage& way, float time, Vec2 point) {
    const Vec2 local = way.at(time).undo(point);
    return way.at(1).apply(local) - way.at(time).apply(local);
}

float travel_of(const BodyRecord& body, const Float4& shift) {
    return length(Vec2{shift.x, shift.y}) + std::abs(shift.z) * body.longest;
}

Aabb swept_bounds(const PhysicsStep& step, const BodyRecord& body, const Float4& shift) {
    const Vec2 way{shift.x, shift.y};
    const Aabb bounds = step.table.bounds_of(body).grown(
        std::min(std::abs(shift.z), 2.0F) * body.longest + step.tolerances.slop);
    return bounds.joined({bounds.low + way, bounds.high + way});
}

}  // namespace

void ContinuousCollision::each_in_the_way(const PhysicsStep& step,
                                          FunctionRef<void(BodyRecord&)> visit) {
    for (std::uint32_t slot = step.active.dynamic + 1; slot <= step.active.size(); ++slot) {
        const BodyRecord& wall = step.body_in(slot);
        const Vec2 way = wall.rigid.velocity * Time::dt;
        const Float4 shift{way.x, way.y, wall.rigid.angular_velocity * Time::dt};
        const float travel = travel_of(wall, shift);
        if (wall.mobility == Mobility::mover ||
            !(travel > wall.thinnest / 2 && travel < step.tolerances.farthest))
            continue;
        const float reach = travel + step.tolerances.slop;
        step.table.each_fixture(wall, [&](FixtureId id, const Fixture& own) {
            if (own.trigger) return;
            const Aabb area = own.bounds.grown(std::min(std::abs(shift.z), 2.0F) * wall.longest +
                                               step.tolerances.slop);
            const Aabb swept = area.joined({area.low + way, area.high + way});
            const BodyTable& table = step.table;
            table.broad_phase.each_in(swept, all_layers, [&](FixtureId other_id) {
                const Fixture& other = table.fixtures[other_id];
                if (other.slot == 0 && other.mobility == Mobility::dynamic && !other.trigger &&
                    other.bounds.touches(swept) &&
                    table.layers_of(id).meets(table.layers_of(other_id)) &&
                    separation(table.convex_of(id), table.convex_of(other_id)).distance <= reach)
                    visit(step.table.bodies[other.body]);
            });
        });
    }
}

/// Returns whether any body is fast.
bool ContinuousCollision::measure_travels(const PhysicsStep& step) {
    stops_.resize(shifts_.size());
    travels_.resize(shifts_.size());
    std::atomic<bool> any_fast = false;
    step.crew.share(step.active.size(), 256, [&](std::uint32_t first, std::uint32_t end) {
        bool has_fast = false;
        for (std::uint32_t slot = first + 1; slot <= end; ++slot) {
            stops_[slot] = {};
            const BodyRecord& body = step.body_in(slot);
            const float travel = travel_of(body, shifts_[slot]);
            // A slow one cannot get its center through anything.
            const bool counts = body.mobility != Mobility::mover && travel < any_distance;
            travels_[slot] = !counts ? 0 : travel > body.thinnest / 2 ? -travel : travel;
            has_fast = has_fast || travels_[slot] < 0;
        }
        if (has_fast) any_fast = true;
    });
    return any_fast;
}

void ContinuousCollision::sweep(const PhysicsStep& step, std::span<const Float4> shifts) {
    shifts_ = shifts;
    if (!measure_travels(step)) return;

    fast_.clear();
    float drift = 0;
    for (std::uint32_t slot = 1; slot < shifts.size(); ++slot) {
        drift = std::max(drift, travels_[slot]);
        if (travels_[slot] < 0)
            fast_.push_back({slot, swept_bounds(step, step.body_in(slot), shifts[slot])});
    }

    step.crew.share(static_cast<std::uint32_t>(fast_.size()), 16,
                    [&](std::uint32_t first, std::uint32_t end) {
                        for (const FastBody& fast : std::span(fast_).first(end).subspan(first))
                            if (step.active.is_dynamic(fast.slot))
                                sweep_slow_ones(step, fast, drift);
                    });
    for (const FastBody& fast : fast_)
        if (!step.active.is_dynamic(fast.slot)) sweep_with_wall(step, fast, drift);
    sweep_fast_pairs(step);
    each_solid_grid(step.world, [&](const SolidGrid& grid, Entity /*owner*/) {
        for (const FastBody& fast : fast_) {
            const BodyRecord& body = step.body_in(fast.slot);
            if (!body.is_dynamic() || !body.rigid.heeds_grids) continue;
            step.table.each_fixture(body, [&](FixtureId id, const Fixture& fixture) {
                const FixtureShape& shape = step.table.shapes[id];
                if (!fixture.trigger && fixture.form != FixtureForm::segment &&
                    -travels_[fast.slot] > inner_radius(shape.convex, shape.moments.centroid) / 2)
                    sweep_cells(step, grid, id);
            });
        }
    });
}

void ContinuousCollision::stop(std::uint32_t slot, const Stop& when) {
    const auto order = [](const Stop& each) {
        return std::tuple(each.time, each.carried.x, each.carried.y, each.jammed.x, each.jammed.y,
                          each.kept_speed);
    };
    if (order(when) < order(stops_[slot])) stops_[slot] = when;
}

Passage ContinuousCollision::passage_of(const BodyRecord& body, const Fixture& fixture) const {
    const Float4 shift = travels_[body.slot] != 0 ? shifts_[body.slot] : Float4{};
    return {fixture.pose(), fixture.local.undo(body.local_center), {shift.x, shift.y}, shift.z};
}

void ContinuousCollision::sweep_fixtures(const PhysicsStep& step, FixtureId id,
                                         FixtureId other_id) {
    const BodyTable& table = step.table;
    const Fixture& own = table.fixtures[id];
    const Fixture& other = table.fixtures[other_id];
    if (own.trigger || other.trigger || own.one_way || own.form == FixtureForm::segment ||
        !table.layers_of(id).meets(table.layers_of(other_id)))
        return;
    // The broad phase may offer more, depending on history, than can be reached.
    const Passage way = passage_of(table.bodies[own.body], own);
    const Passage its_way = passage_of(table.bodies[other.body], other);
    const Vec2 shift = way.shift - its_way.shift;
    const Aabb bounds = own.bounds.grown(std::abs(way.turn) * table.bodies[own.body].longest +
                                         std::abs(its_way.turn) * table.bodies[other.body].longest);
    if (!bounds.joined({bounds.low + shift, bounds.high + shift}).touches(other.bounds)) return;
    if (table.bodies[own.body].is_grouped_with(table.bodies[other.body])) return;
    if (step.joints.parts(table.bodies[own.body].entity, table.bodies[other.body].entity)) return;
    std::optional<Stop> when = strike(table.shapes[id], way, table.shapes[other_id].convex, its_way,
                                      other.one_way, step.tolerances);
    if (!when) return;
    when->kept_speed = dot(its_way.shift, when->jammed) / Time::dt;
    // The other must not go on through it. Either that stops too, or it takes this one along.
    if (other.mobility == Mobility::dynamic && travels_[other.slot] < 0)
        stop(other.slot, {when->time});
    else
        when->carried = carriage(its_way, when->time, way.at(when->time).apply(way.pivot));
    stop(own.slot, *when);
}

void ContinuousCollision::sweep_slow_ones(const PhysicsStep& step, const FastBody& fast,
                                          float drift) {
    const BodyTable& table = step.table;
    const BodyRecord& body = step.body_in(fast.slot);
    const Aabb area = fast.swept.grown(drift);
    (body.rigid.bullet ? table.broad_phase : table.walls)
        .each_in(area, all_layers, [&](FixtureId other_id) {
            const Fixture& other = table.fixtures[other_id];
            if (travels_[other.slot] < 0 || !other.bounds.touches(area)) return;
            table.each_fixture(
                body, [&](FixtureId id, const Fixture&) { sweep_fixtures(step, id, other_id); });
        });
}

void ContinuousCollision::sweep_with_wall(const PhysicsStep& step, const FastBody& wall,
                                          float drift) {
    const BodyTable& table = step.table;
    const Aabb area = wall.swept.grown(drift);
    table.broad_phase.each_in(area, all_layers, [&](FixtureId id) {
        const Fixture& slow = table.fixtures[id];
        if (!step.active.is_dynamic(slow.slot) || travels_[slow.slot] < 0 ||
            !slow.bounds.touches(area))
            return;
        table.each_fixture(step.body_in(wall.slot), [&](FixtureId of_wall, const Fixture&) {
            sweep_fixtures(step, id, of_wall);
        });
    });
}

// The broad phase knows where they start, which says little of where they meet.
void ContinuousCollision::sweep_fast_pairs(const PhysicsStep& step) {
    constexpr std::uint32_t plain = 1;
    constexpr std::uint32_t marked = 2;
    swept_.clear();
    bool any_marked = false;
    for (const FastBody& fast : fast_) {
        const BodyRecord& body = step.body_in(fast.slot);
        const bool is_marked = body.is_wall();
        swept_.add(fast.swept.hull(), is_marked ? marked : plain, is_marked ? all_layers : marked);
        any_marked = any_marked || is_marked;
    }
    if (!any_marked) return;
    swept_.build();
    for (const HullPair& pair : swept_.find_pairs()) {
        const BodyRecord& a = step.body_in(fast_[pair.a].slot);
        const BodyRecord& b = step.body_in(fast_[pair.b].slot);
        step.table.each_fixture(a, [&](FixtureId of_a, const Fixture&) {
            step.table.each_fixture(b, [&](FixtureId of_b, const Fixture&) {
                if (heeds(a, b)) sweep_fixtures(step, of_a, of_b);
                if (heeds(b, a)) sweep_fixtures(step, of_b, of_a);
            });
        });
    }
}

void ContinuousCollision::sweep_cells(const PhysicsStep& step, const SolidGrid& grid,
                                      FixtureId id) {
    const Fixture& fixture = step.table.fixtures[id];
    const BodyRecord& body = step.table.bodies[fixture.body];
    const Passage way = passage_of(body, fixture);
    const auto test = [&](const GridSegment& segment) {
        if (const auto when = strike(step.table.shapes[id], way, segment.line.shape(), {},
                                     segment.one_way, step.tolerances))
            stop(fixture.slot, *when);
    };
    outline_.each_along(grid,
                        fixture.bounds.grown(std::min(std::abs(way.turn), 2.0F) * body.longest),
                        step.table.centroid_of(id), way.shift, grain_of(step.tolerances),
                        stops_[fixture.slot].time, test);
}

}  // namespace loam::physics
