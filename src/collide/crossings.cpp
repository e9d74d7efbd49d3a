#include "crossings.hpp"

#include "body_index.hpp"
#include "finite.hpp"

#include <loam/ecs/hierarchy.hpp>
#include <loam/ecs/world.hpp>

#include <algorithm>

namespace loam::collide {
namespace {

using detail::Footing;
using detail::pair_of;

/// In a list that is sorted by entity, where it is likely to be at `guess`. Null if it is not in
/// it.
template <class Item>
const Item* find_entity(std::span<const Item> items, Entity entity, std::size_t guess) {
    if (guess < items.size() && items[guess].entity == entity) return &items[guess];
    const auto found = std::ranges::lower_bound(items, entity, {}, &Item::entity);
    return found != items.end() && found->entity == entity ? &*found : nullptr;
}

/// Null unless the entity is a Mover or a MovingPlatform.
const Body* moving_body(const Surroundings& moved, Entity entity, std::size_t guess) {
    const Body* const body = find_entity<Body>(moved.bodies, entity, guess);
    return body != nullptr && (body->mover != nullptr || body->platform != nullptr) ? body
                                                                                    : nullptr;
}

/// The nearest such body that the entity is attached to, or null.
const Body* carrier_of(const World& world, const Surroundings& moved, Entity entity) {
    while (world.has<LocalTransform>(entity) && world.has<Parent>(entity)) {
        entity = world.get<Parent>(entity).entity;
        if (const Body* const body = moving_body(moved, entity, 0)) return body;
    }
    return nullptr;
}

}  // namespace

CrossingFinder::Way CrossingFinder::trace_body(const Surroundings& moved, const Body& body) {
    Way way{static_cast<std::uint32_t>(points_.size())};
    points_.push_back({body.hull.center});
    moved.each_bend_backwards(body, [&](Vec2 center) { points_.push_back({center}); });
    points_.push_back({body.start});
    way.count = static_cast<std::uint32_t>(points_.size()) - way.first;

    // It is taken to keep an even pace.
    const std::span<Waypoint> points = points_of(way);
    std::ranges::reverse(points);
    for (std::size_t i = 1; i < points.size(); ++i)
        points[i].time = way.length += distance(points[i - 1].center, points[i].center);
    if (way.length > 0)
        for (Waypoint& point : points) point.time /= way.length;
    points.back().time = 1;
    return way;
}

CrossingFinder::Way CrossingFinder::trace(const Step& step, const detail::CollisionState& state,
                                          std::size_t id) {
    const Footing& now = state.footings.all[id];
    if (const Body* const body = moving_body(step.moved, now.entity, id))
        return trace_body(step.moved, *body);

    const Vec2 end = state.placed[id].hull.center;
    const Footing* const before = find_entity(step.footings, now.entity, id);
    const bool travelled =
        before != nullptr && before->teleports == now.teleports && before->parent == now.parent;
    Vec2 motion = travelled ? now.position - before->position : Vec2{};
    if (!is_finite(motion)) motion = {};

    const Body* const carrier =
        motion != Vec2{} ? carrier_of(step.world, step.moved, now.entity) : nullptr;
    const Entity parent = carrier != nullptr ? carrier->entity : Entity{};
    const Footing* const parent_was = parent ? find_entity(step.footings, parent, 0) : nullptr;
    const Footing* const parent_is =
        parent ? find_entity<Footing>(state.footings.all, parent, 0) : nullptr;
    if (parent_was != nullptr && parent_is != nullptr) {
        const Vec2 own = motion - (parent_is->position - parent_was->position);
        const Vec2 arm = end - carrier->collider.at(parent_is->position).center;
        Way way = trace_body(step.moved, *carrier);
        for (Waypoint& point : points_of(way)) point.center += arm - own * (1 - point.time);
        way.length += length(own);
        return way;
    }
    points_.push_back({end - motion, 0});
    points_.push_back({end, 1});
    return {static_cast<std::uint32_t>(points_.size() - 2), 2, length(motion)};
}

Hull CrossingFinder::bounds_of(const Way& way, const Hull& hull) {
    Vec2 low{any_distance};
    Vec2 high{-any_distance};
    for (const Waypoint& point : points_of(way)) {
        low = glm::min(low, point.center);
        high = glm::max(high, point.center);
    }
    return {(low + high) / 2.0F, (high - low) / 2.0F + hull.reach()};
}

std::optional<Vec2> CrossingFinder::sweep(const Hull& first, const Way& first_way,
                                          const Hull& second, const Way& second_way) {
    // A mover sinks a little into the floor that it slides on, and so into a trigger inside that.
    const float skin = skins_deep * std::max(first_way.length > 0 ? skin_of(first) : 0,
                                             second_way.length > 0 ? skin_of(second) : 0);
    // The second's center is in this while the two overlap.
    const float radius = first.radius + second.radius - skin;
    const Hull sum{{},
                   glm::max(first.half + second.half + std::min(radius, 0.0F), Vec2{}),
                   std::max(radius, 0.0F)};

    // Each is the start of the leg that its collider is on.
    const Waypoint* a = points_of(first_way).data();
    const Waypoint* b = points_of(second_way).data();
    const auto place = [](const Waypoint* leg, float time) {
        if (time >= leg[1].time) return leg[1].center;
        return lerp(leg->center, leg[1].center, (time - leg->time) / (leg[1].time - leg->time));
    };
    for (Vec2 from = b->center - a->center;;) {
        if (const Separation apart = separation(sum, Hull::point(from)); apart.distance < 0)
            return apart.normal;
        const float time = std::min(a[1].time, b[1].time);
        const Vec2 to = place(b, time) - place(a, time);
        if (const auto hit = cast_ray(sum, Ray::between(from, to))) return hit->normal;
        if (!(time < 1)) return {};
        ++(a[1].time == time ? a : b);
        from = to;
    }
}

void CrossingFinder::find(const Step& step, detail::CollisionState& state) {
    using Id = SpatialHash::Id;
    const std::vector<detail::PlacedCollider>& placed = state.placed;
    fast_.clear();
    const detail::BodyIndex* const bodies = detail::BodyIndex::of(step.world);
    if (std::ranges::none_of(placed, &detail::PlacedCollider::trigger) &&
        (bodies == nullptr || !bodies->has_triggers()))
        return;

    points_.clear();
    ways_.clear();
    swept_.clear();
    float drift = 0;  // The ways of the others lie this near to where the hash has them.
    for (Id id = 0; id < placed.size(); ++id) {
        const Hull& hull = placed[id].hull;
        Way& way = ways_.emplace_back(trace(step, state, id));
        const float range = way.length + distance(points_.back().center, hull.center);
        if (!std::isfinite(range)) continue;
        // Two that go less than a quarter of their widths can at most graze each other unseen.
        way.fast = range > std::min(hull.reach().x, hull.reach().y) / 2;
        if (way.fast) {
            fast_.push_back(id);
            swept_.add(bounds_of(way, hull), placed[id].layer, placed[id].mask);
        } else {
            drift = std::max(drift, range);
        }
    }
    if (fast_.empty()) return;

    const std::size_t overlaps = state.contacts.size();
    const auto overlapping = [](std::span<const Contact> contacts, const Contact& contact) {
        const auto found = std::ranges::lower_bound(contacts, pair_of(contact), {}, pair_of);
        return found != contacts.end() && pair_of(*found) == pair_of(contact) &&
               !detail::is_crossing(*found);
    };
    const auto test = [&](Id a, Id b) {
        const Contact contact{placed[a].entity, placed[b].entity};
        if (!(placed[a].trigger || placed[b].trigger) || overlapping(step.contacts, contact) ||
            overlapping(std::span(state.contacts).first(overlaps), contact))
            return;
        if (const auto normal = sweep(placed[a].hull, ways_[a], placed[b].hull, ways_[b]))
            state.contacts.push_back({contact.a, contact.b, *normal});
    };
    swept_.build();
    for (const HullPair& pair : swept_.find_pairs()) test(fast_[pair.a], fast_[pair.b]);
    for (Id index = 0; index < fast_.size(); ++index) {
        const Id id = fast_[index];
        const Hull& bounds = swept_.hull(index);
        const auto visit = [&](Id other) {
            if (other != id && !ways_[other].fast && (placed[other].mask & placed[id].layer) != 0)
                test(std::min(id, other), std::max(id, other));
        };
        step.hash.each_in({bounds.center, bounds.half + drift}, visit, placed[id].mask);
    }
    if (state.contacts.size() > overlaps) std::ranges::sort(state.contacts, {}, pair_of);
}

void CrossingFinder::find_with(const detail::BodyIndex& bodies, detail::CollisionState& state) {
    for (const SpatialHash::Id id : fast_) {
        const std::span<const Waypoint> points = points_of(ways_[id]);
        for (std::size_t leg = 1; leg < points.size(); ++leg)
            bodies.add_crossings(state.placed[id], points[leg - 1].center, points[leg].center,
                                 state.contacts);
    }
}

}  // namespace loam::collide
