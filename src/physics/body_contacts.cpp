// The contacts that BodyQueries gives to Colliders.

#include "body_queries.hpp"
#include "fixture_search.hpp"
#include "time_of_impact.hpp"

namespace loam::physics {
namespace {

Contact contact_of(Entity first, Entity second, Vec2 normal, float depth) {
    // Adding 0 drops the sign of a zero, by which equal contacts would differ.
    return first < second ? Contact{first, second, normal + 0.0F, depth}
                          : Contact{second, first, -normal + 0.0F, depth};
}

}  // namespace

void BodyQueries::offer_overlaps(std::span<const FixturePair> pairs,
                                 std::span<const BodyId> moved) {
    overlapping_ = pairs;
    moved_ = moved;
}

void BodyQueries::add_overlaps(std::vector<Contact>& contacts) const {
    forget_contacts();
    for (const auto [a, b] : std::exchange(overlapping_, {})) {
        if (!table_.fixtures[a].bounds.touches(table_.fixtures[b].bounds)) continue;
        const Manifold manifold = collide(table_.convex_of(a), table_.convex_of(b), 0, 0);
        if (manifold.count > 0 && manifold.deepest().separation < 0)
            contacts.push_back(contact_of(table_.fixtures[a].entity, table_.fixtures[b].entity,
                                          manifold.normal, -manifold.deepest().separation));
    }
    if (table_.triggers == 0) return;
    for (const BodyId id : std::exchange(moved_, {})) {
        const BodyRecord& body = table_.bodies[id];
        const Vec2 motion = body.pose.position - body.start.position;
        if (body.started_in != context_.step || length(motion) <= body.thinnest / 2) continue;
        table_.each_fixture(body, [&](FixtureId piece, const Fixture& fixture) {
            cross_triggers(transformed(table_.convex_of(piece), {-motion}), motion, fixture,
                           table_.layers_of(piece), contacts);
        });
    }
}

void BodyQueries::add_crossings(const detail::PlacedCollider& moving, Vec2 from, Vec2 to,
                                std::vector<Contact>& contacts) const {
    if (table_.triggers == 0) return;
    cross_triggers(Convex::of(Hull{from, moving.hull.half, moving.hull.radius}), to - from,
                   {.entity = moving.entity, .trigger = moving.trigger},
                   {moving.layer, moving.mask}, contacts);
}

void BodyQueries::cross_triggers(const Convex& shape, Vec2 motion, const Fixture& moving,
                                 LayerFilter layers, std::vector<Contact>& contacts) const {
    const Aabb bounds = bounds_of(shape);
    const Aabb swept = bounds.joined({bounds.low + motion, bounds.high + motion});
    const float slop = context_.tolerances.slop;
    each_fixture_in(table_, swept, layers.mask, [&](FixtureId id) {
        const Fixture& other = table_.fixtures[id];
        // Two plain colliders are collide's own business.
        if (!(moving.trigger || other.trigger) || !layers.meets(table_.layers_of(id)) ||
            other.body == moving.body || (moving.body == no_id && !is_held(id)))
            return;
        const Convex obstacle = table_.convex_of(id);
        if (separation(shape, obstacle).distance < 0) return;
        const float depth = std::min(slop, inner_radius(shape, moments_of(shape).centroid) / 2);
        if (const auto impact =
                time_of_impact(shape, {.shift = motion}, obstacle, {}, -depth, depth / 4))
            contacts.push_back(contact_of(moving.entity, other.entity, impact->manifold.normal, 0));
    });
}

std::span<const Contact> BodyQueries::with_solid_contacts(std::span<const Contact> others) const {
    const std::scoped_lock lock(contacts_mutex_);
    if (!std::exchange(contacts_are_stale_, false)) return contacts_;
    contacts_.assign(others.begin(), others.end());
    for (const auto* list : {&context_.state->contacts, &context_.state->sleeping_contacts})
        for (const ContactState& contact : *list)
            if (contact.touches()) contacts_.push_back(contact.contact());
    detail::keep_one_of_each_pair(contacts_);
    return contacts_;
}

float BodyQueries::impulse_between(Entity first, Entity second) const {
    float sum = 0;
    const auto add = [&](std::span<const ContactState> contacts) {
        for (const ContactState& contact : contacts)
            if ((contact.a == first && contact.b == second) ||
                (contact.a == second && contact.b == first))
                sum += contact.impulses[0] + contact.impulses[1];
    };
    const auto entities_of = [](const ContactState& contact) { return contact.key().entities; };
    for (const ContactState like :
         {ContactState{std::min(first, second), std::max(first, second)},
          ContactState{.a = first, .b = second, .flags = contact_flags::with_cells},
          ContactState{.a = second, .b = first, .flags = contact_flags::with_cells}})
        add(std::ranges::equal_range(context_.state->contacts, entities_of(like), {}, entities_of));
    const auto sleeps = [&](Entity entity) {
        const BodyRecord* const body = table_.owner_of(entity);
        return body != nullptr && body->rigid.asleep;
    };
    if (sleeps(first) || sleeps(second)) add(context_.state->sleeping_contacts);
    return sum * static_cast<float>(context_.substeps);
}

}  // namespace loam::physics
