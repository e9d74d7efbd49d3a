#include "overlay.hpp"

#include "fixture_search.hpp"

#include <loam/sim/overlays.hpp>

namespace loam::physics {
namespace {

Color color_of(const Fixture& fixture, const BodyRecord& body) {
    if (fixture.trigger) return rgb(0xf2d45c);
    if (body.is_dynamic()) return body.rigid.asleep ? rgb(0x9aa3b5) : rgb(0x6ef08c);
    return body.mobility == Mobility::fixed ? rgb(0x5cb8ff) : rgb(0xd58cff);
}

void draw_shapes(const BodyTable& table, Rect view, LineVisitor line) {
    each_fixture_in(table, {view.position, view.end()}, all_layers, [&](FixtureId id) {
        const Fixture& fixture = table.fixtures[id];
        const BodyRecord& body = table.bodies[fixture.body];
        const Color color = color_of(fixture, body);
        const Convex shape = table.convex_of(id);
        const Contour contour(shape);
        Vec2 from = contour.points().back();
        for (const Vec2 to : contour.points()) line(std::exchange(from, to), to, color);
        // A spoke shows a circle turn.
        if (shape.count == 1 && body.held)
            line(shape.corners[0], fixture.pose().apply(Vec2{shape.radius, 0}), color);
    });
}

/// The state has no points, so they are found again.
void draw_contact(const BodyTable& table, const ContactState& contact, float meter,
                  LineVisitor line) {
    const auto piece_of = [&](Entity entity, std::uint32_t piece) {
        std::optional<Convex> found;
        if (const BodyRecord* const body = table.owner_of(entity))
            table.each_fixture(*body, [&](FixtureId id, const Fixture& fixture) {
                if (fixture.entity == entity && fixture.piece == piece) found = table.convex_of(id);
            });
        return found;
    };
    const auto mark = [&](Vec2 point) {
        constexpr Color red = rgb(0xff5a4f);
        line(point, point, red);
        line(point, point + contact.normal * (meter / 8), red);
    };
    const std::optional<Convex> a = piece_of(contact.a, contact.piece_a);
    if (!a) return;
    const float margin = Tolerances{meter}.speculative;
    if ((contact.flags & contact_flags::with_cells) != 0) {
        const auto height = [&](Vec2 corner) { return dot(corner, contact.normal); };
        const float most = height(std::ranges::max(corners_of(*a), {}, height));
        for (const Vec2 corner : corners_of(*a))
            if (height(corner) > most - margin) mark(corner + contact.normal * a->radius);
    } else if (const std::optional<Convex> b = piece_of(contact.b, contact.piece_b)) {
        const Manifold manifold = collide(*a, *b, margin, 0);
        for (const ManifoldPoint& point : std::span(manifold.points).first(manifold.count))
            mark(point.position);
    }
}

void draw_contacts(const World& world, const BodyTable& table, Rect view, LineVisitor line) {
    const auto& state = world.resource<PhysicsState>();
    for (const auto* list : {&state.contacts, &state.sleeping_contacts})
        for (const ContactState& contact : *list)
            if (const BodyRecord* const body = table.owner_of(contact.a);
                contact.touches() && body != nullptr &&
                view.grown(body->longest).contains(body->center))
                draw_contact(table, contact, world.resource<Physics>().meter, line);
}

void draw_joints(const World& world, const BodyTable& table, LineVisitor line) {
    constexpr Color orange = rgb(0xffa24a);
    for (const auto [entity, joint] : world.query<Entity, const Joint>()) {
        const BodyRecord* const a = table.find(joint.a);
        const BodyRecord* const b = table.find(joint.b ? joint.b : entity);
        if (joint.broken || !joint.anchor_a || !joint.anchor_b || b == nullptr ||
            (joint.a && a == nullptr))
            continue;
        const auto* const mouse = world.find<MouseJoint>(entity);
        const Vec2 at_a = a != nullptr       ? a->pose.apply(*joint.anchor_a)
                          : mouse != nullptr ? mouse->target
                                             : *joint.anchor_a;
        const Vec2 at_b = b->pose.apply(*joint.anchor_b);
        if (a != nullptr) line(a->center, at_a, orange.faded(0.5F));
        line(b->center, at_b, orange.faded(0.5F));
        line(at_a, at_b, orange);
        line(at_a, at_a, orange);
        line(at_b, at_b, orange);
    }
}

}  // namespace

void add_overlays(Scene& scene, const std::shared_ptr<const detail::PhysicsCache>& cache) {
    add_overlay(scene, {"Shapes", [cache](const World& /*world*/, Rect view, LineVisitor line) {
                            draw_shapes(cache->table, view, line);
                        }});
    add_overlay(scene, {"Contacts", [cache](const World& world, Rect view, LineVisitor line) {
                            draw_contacts(world, cache->table, view, line);
                        }});
    add_overlay(scene, {"Joints", [cache](const World& world, Rect /*view*/, LineVisitor line) {
                            draw_joints(world, cache->table, line);
                        }});
}

}  // namespace loam::physics
