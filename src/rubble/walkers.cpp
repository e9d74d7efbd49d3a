#include "walkers.hpp"

#include "physics/fixture_search.hpp"
#include "sand/body_cells.hpp"
#include "sand/body_systems.hpp"
#include "sand/cell_geometry.hpp"

namespace loam::rubble {
namespace {

using detail::SandFootprint;
using physics::BodyRecord;

constexpr float harmless_speed = 60;
constexpr float harm_per_speed = 0.1F;  ///< From a body of the walker's own mass.
constexpr float crushing = 25;          ///< Likewise, in a second under one.
constexpr float heaviest = 3;           ///< A body of more times its mass hurts no more.

/// As dense as water, whatever it is made of, so that a raft can carry it.
float mass_of(const RubbleTick& tick, const SandCluster& cluster) {
    return 100 * static_cast<float>(cluster.shape.count()) *
           unit_mass(tick.world.resource<Physics>());
}

float radius_of(const SandCluster& cluster) {
    const IVec2 size = cluster.shape.bounds().size;
    return static_cast<float>(size.x + size.y) / 4;
}

struct Touch {
    const BodyRecord* body = nullptr;
    Vec2 point{};
};

/// The rigid body whose cells lie against that side of it, if any.
Touch touch_of(const RubbleTick& tick, const SandCluster& cluster, IVec2 way) {
    Touch touch;
    int count = 0;
    detail::each_cell(detail::area_of(cluster).intersection(tick.cells.bounds()), [&](IVec2 cell) {
        if (!tick.cells.is_of_a_body(cell + way) || !cluster.contains(cell)) return;
        touch.point += center_of(cell + way);
        ++count;
    });
    if (count == 0) return {};
    touch.point /= static_cast<float>(count);
    const physics::BodyTable& table = tick.physics.table;
    const Hull around = Hull::circle(touch.point, radius_of(cluster));
    float nearest = around.radius;
    physics::each_fixture_in(
        table, physics::Aabb::of(around), all_layers, [&](physics::FixtureId id) {
            const BodyRecord& body = table.bodies[table.fixtures[id].body];
            const float gap =
                separation(table.convex_of(id), Convex::of(Hull::point(touch.point))).distance;
            if (body.is_rigid && !table.fixtures[id].trigger && gap < nearest)
                std::tie(touch.body, nearest) = std::pair(&body, gap);
        });
    return touch;
}

/// A body that is much lighter gets less, or it would be shot away.
void press(const RubbleTick& tick, const Touch& touch, float mass, Vec2 acceleration) {
    auto* const rigid =
        touch.body->is_dynamic() ? tick.world.find<RigidBody>(touch.body->entity) : nullptr;
    if (rigid != nullptr)
        rigid->add_force(acceleration * std::min(mass, 1.5F / touch.body->inverse_mass),
                         touch.point - touch.body->center);
}

}  // namespace

void bear_on_bodies(const RubbleTick& tick, std::span<const Overlap> overlaps) {
    const Vec2 gravity = tick.world.resource<Physics>().gravity;
    for (auto [entity, transform, footprint] :
         tick.world.query<Entity, Transform, const SandFootprint>()) {
        if (!footprint.cluster) continue;
        const SandCluster& cluster = *footprint.cluster;
        const Touch ground = touch_of(tick, cluster, detail::ways::down);
        if (ground.body != nullptr) {
            press(tick, ground, mass_of(tick, cluster), gravity);
            transform.position.x += BodyMotion::of(ground.body).at(ground.point).x * Time::dt;
        }
        const auto* const walker = tick.world.find<const SandWalker>(entity);
        if (walker == nullptr || !(std::abs(walker->intent.move.x) > 0.3F)) continue;
        const IVec2 way = walker->intent.move.x < 0 ? detail::ways::left : detail::ways::right;
        const Touch ahead = touch_of(tick, cluster, way);
        if (ahead.body != nullptr && ahead.body != ground.body &&
            std::ranges::count(overlaps, Overlap{entity, ahead.body->entity}) == 0 &&
            dot(ahead.body->rigid.velocity, Vec2(way)) < walker->gait.speed * 0.8F)
            press(tick, ahead, 4 * mass_of(tick, cluster), Vec2(way) * length(gravity));
    }
}

void find_overlaps(const RubbleTick& tick, std::vector<Overlap>& overlaps) {
    overlaps.clear();
    const auto walkers = tick.world.query<Entity, const SandFootprint>();
    if (walkers.empty()) return;
    for (const CoveredCell& covered : tick.off_grid.covered) {
        if (tick.cells.flags(covered.place) != mark::walker) continue;
        for (const auto [entity, footprint] : walkers) {
            const Overlap overlap{entity, tick.world.entity_at(covered.owner)};
            if (footprint.cluster && footprint.cluster->contains(covered.place) &&
                std::ranges::count(overlaps, overlap) == 0)
                overlaps.push_back(overlap);
        }
    }
}

float shove(const RubbleTick& tick, Overlap overlap) {
    World& world = tick.world;
    const physics::BodyTable& table = tick.physics.table;
    const BodyRecord* const body = table.find(overlap.body);
    auto* const own = world.find<SandBody>(overlap.walker);
    auto* const transform = world.find<Transform>(overlap.walker);
    auto& footprint = world.get<SandFootprint>(overlap.walker);
    if (body == nullptr || own == nullptr || transform == nullptr || !footprint.cluster) return 0;
    const Vec2 start = center_of(footprint.cluster->middle);
    const Convex disc = Convex::of(Hull::circle(start, radius_of(*footprint.cluster)));
    Separation apart{{0, -1}, any_distance};
    table.each_fixture(*body, [&](physics::FixtureId id, const physics::Fixture& fixture) {
        const Separation each = separation(table.convex_of(id), disc);
        if (!fixture.trigger && each.distance < apart.distance) apart = each;
    });

    const Vec2 way = apart.normal;
    const Vec2 point = start - way * disc.radius;
    const float speed = dot(BodyMotion::of(body).at(point), way);
    const float approach = std::clamp(speed - dot(own->velocity, way), 0.0F, std::max(speed, 0.0F));
    const float needed =
        std::clamp(-apart.distance, 0.0F, 3.0F) + 1 + std::max(speed, 0.0F) * Time::dt;
    const auto go = [&](Vec2 offset) {
        transform->position =
            detail::shove_body(tick.sand, *own, footprint, transform->position + offset);
    };
    own->velocity += way * approach;
    go(way * needed);
    // One that cannot give way is squeezed out sideways.
    const bool is_stopped = dot(transform->position - start, way) < 0.5F;
    const bool is_pinned = is_stopped && apart.distance < -1.5F;
    const Vec2 aside = physics::perpendicular(way);
    if (is_pinned) go(aside * (dot(aside, start - body->center) < 0 ? -2.0F : 2.0F));

    const float mass = mass_of(tick, *footprint.cluster);
    const float heft = body->is_dynamic() ? std::min(1 / (body->inverse_mass * mass), heaviest) : 1;
    if (auto* const rigid =
            body->is_dynamic() && approach > 0 ? world.find<RigidBody>(overlap.body) : nullptr)
        rigid->add_impulse(-way * (approach * mass * std::min(heft, 1.0F) / 2),
                           point - body->center);
    auto* const walker = world.find<SandWalker>(overlap.walker);
    if (walker == nullptr) return 0;
    // One that cannot give way takes the blow bit by bit, as the body passes over it.
    const float share = is_stopped ? std::min(approach * Time::dt / (2 * disc.radius), 1.0F) : 1;
    const float harm = std::max(approach - harmless_speed, 0.0F) * harm_per_speed * share +
                       (is_pinned ? crushing * Time::dt : 0);
    const float lost =
        std::clamp(harm * heft * walker->hazards.blows, 0.0F, std::max(walker->health, 0.0F));
    walker->health -= lost;
    walker->harm += lost;
    return lost;
}

void throw_walkers(const RubbleTick& tick, const Explosion& explosion) {
    for (auto [body, footprint] : tick.world.query<SandBody, const SandFootprint>()) {
        if (!footprint.cluster) continue;
        const Vec2 away = center_of(footprint.cluster->middle) - explosion.position;
        const float gap = std::max(length(away) - radius_of(*footprint.cluster) - 1, 0.0F);
        if (gap < explosion.radius &&
            !physics::are_cells_between(tick.world, explosion.position,
                                        explosion.position + normalized(away) * gap))
            body.velocity += (normalized(away) + Vec2{0, -0.5F}) *
                             (0.6F * explosion.speed * (1 - gap / explosion.radius));
    }
}

}  // namespace loam::rubble
