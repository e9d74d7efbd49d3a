// Areas, rays and shape casts. body_contacts.cpp and body_obstacles.cpp have the rest of the class.

#include "body_queries.hpp"

#include "collide/finite.hpp"
#include "fixture_search.hpp"
#include "grid_outline.hpp"
#include "step.hpp"
#include "time_of_impact.hpp"

#include <loam/sim/solids.hpp>

namespace loam::physics {

void BodyQueries::update(const Context& context) {
    context_ = context;
    overlapping_ = {};
    moved_ = {};
    forget_contacts();
}

bool BodyQueries::holds(Entity entity) const {
    const BodyRecord* const owner = table_.owner_of(entity);
    return owner != nullptr && owner->held;
}

bool BodyQueries::holds_all_like(const World& world, Entity entity) const {
    return world.has<RigidBody>(entity);
}

void BodyQueries::each_overlapping(const Convex& area, FunctionRef<void(Entity)> visit,
                                   std::uint32_t mask) const {
    Entity last;
    each_fixture_in(table_, bounds_of(area), mask, [&](FixtureId id) {
        const Entity entity = table_.fixtures[id].entity;
        if (entity == last || !(separation(area, table_.convex_of(id)).distance < 0)) return;
        last = entity;
        visit(entity);
    });
}

void BodyQueries::each_in(const Hull& area, FunctionRef<void(Entity)> visit,
                          std::uint32_t mask) const {
    // An area without bounds has no corners to compute with.
    const Hull finite{area.center, glm::min(area.half, 2 * context_.tolerances.farthest),
                      std::min(area.radius, 2 * context_.tolerances.farthest)};
    const auto visit_held = [&](Entity entity) {
        if (holds(entity)) visit(entity);
    };
    each_overlapping(Convex::of(finite), visit_held, mask);
}

BodyQueries::Nearest BodyQueries::nearest(Vec2 point, float within, std::uint32_t mask,
                                          Colliders::Accept accept) const {
    Nearest best{{}, within};
    if (!(within >= 0)) return best;
    const Convex dot = Convex::of(Hull::point(point));
    table_.broad_phase.each_near(point, best.distance, [&](FixtureId id) {
        const Fixture& fixture = table_.fixtures[id];
        if ((table_.layers_of(id).layer & mask) == 0 || !is_held(id)) return;
        const float gap = separation(dot, table_.convex_of(id)).distance;
        const bool wins_tie =
            gap == best.distance && (!best.entity || fixture.entity < best.entity);
        if ((gap < best.distance || wins_tie) && accept(fixture.entity))
            best = {fixture.entity, gap};
    });
    return best;
}

std::optional<EntityHit> BodyQueries::cast_ray(const Ray& ray, Colliders::Accept accept) const {
    std::optional<EntityHit> best;
    std::uint64_t best_key = 0;
    float length = ray.length;
    const Convex origin = Convex::of(Hull::point(ray.origin));
    // A ray leaves all of whatever it starts in, and not only that piece.
    const auto starts_in = [&](const Fixture& hit) {
        bool inside = false;
        table_.broad_phase.each_in({ray.origin, ray.origin}, all_layers, [&](FixtureId id) {
            inside = inside || (table_.fixtures[id].entity == hit.entity &&
                                separation(table_.convex_of(id), origin).distance < 0);
        });
        return inside;
    };
    table_.broad_phase.each_along(ray, length, [&](FixtureId id) {
        const Fixture& fixture = table_.fixtures[id];
        if (fixture.trigger || !is_held(id)) return;
        const std::optional<RayHit> hit = loam::cast_ray(table_.convex_of(id), ray);
        const std::uint64_t key = table_.broad_phase.key_of(id);
        if (!hit || hit->distance > length || (best && hit->distance == length && key >= best_key))
            return;
        if ((fixture.one_way && fixture.pose().unturn(hit->normal).y >= 0) ||
            (fixture.form == FixtureForm::polygon && starts_in(fixture)) || !accept(fixture.entity))
            return;
        best = EntityHit{*hit, fixture.entity};
        best_key = key;
        length = hit->distance;
    });
    return best;
}

std::optional<EntityHit> BodyQueries::cast_shape(const World& world, const Convex& shape,
                                                 Vec2 motion, std::uint32_t mask) const {
    const Aabb bounds = bounds_of(shape);
    if (!is_finite(motion + bounds.low + bounds.high)) return {};
    std::optional<EntityHit> best;
    float earliest = any_distance;
    const auto test = [&](const Convex& obstacle, Entity entity, Vec2 up, bool one_way) {
        // What it only touches stops it if it goes that way.
        const float tolerance = context_.tolerances.slop / 16;
        const Separation start = separation(shape, obstacle);
        if (start.distance < -context_.tolerances.slop || dot(start.normal, motion) <= 0) return;
        const auto impact = time_of_impact(shape, {.shift = motion}, obstacle, {}, 0, tolerance);
        if (!impact || impact->time >= earliest) return;
        const Vec2 normal = -impact->manifold.normal;
        if (dot(normal, normalized(motion)) > -1e-3F || (one_way && dot(normal, up) <= 0)) return;
        earliest = impact->time;
        best = EntityHit{{earliest * length(motion), impact->manifold.deepest().position, normal},
                         entity};
    };
    const Aabb near = bounds.grown(context_.tolerances.slop);
    const Aabb swept = near.joined({near.low + motion, near.high + motion});
    each_fixture_in(table_, swept, mask, [&](FixtureId id) {
        const Fixture& fixture = table_.fixtures[id];
        if (!fixture.trigger && world.active(fixture.entity))
            test(table_.convex_of(id), fixture.entity, fixture.pose().turn({0, -1}),
                 fixture.one_way);
    });

    thread_local GridOutline outline;
    const Vec2 center = moments_of(shape).centroid;
    each_solid_grid(world, [&](const SolidGrid& grid, Entity owner) {
        outline.each_along(grid, near, center, motion, grain_of(context_.tolerances), earliest,
                           [&](const GridSegment& segment) {
                               test(segment.line.shape(), owner, {0, -1}, segment.one_way);
                           });
    });
    return best;
}

}  // namespace loam::physics
