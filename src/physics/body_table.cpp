// The table's own bookkeeping. body_reader.cpp fills it from the world.

#include "body_table.hpp"

namespace loam::physics {

Aabb BodyTable::bounds_of(const BodyRecord& body) const {
    if (body.first_fixture == no_id) return {body.center, body.center};
    Aabb bounds = fixtures[body.first_fixture].bounds;
    each_fixture(body,
                 [&](FixtureId, const Fixture& each) { bounds = bounds.joined(each.bounds); });
    return bounds;
}

bool BodyTable::place(BodyRecord& body, const Isometry& given, float angle) {
    const Isometry body_pose = body.pose = given;
    body.angle = angle;
    body.center = body_pose.apply(body.local_center);

    bool escaped = false;
    for (FixtureId id = body.first_fixture; id != no_id; id = fixtures[id].next) {
        Fixture& fixture = fixtures[id];
        const Isometry pose = body_pose.apply(fixture.local);
        fixture.frame = {pose.position.x, pose.position.y, pose.heading.x, pose.heading.y};
        if (fixture.form == FixtureForm::hull) {
            const Vec2 lean = glm::abs(pose.heading);
            const Vec2 reach = lean * fixture.size.x + Vec2{lean.y, lean.x} * fixture.size.y;
            fixture.bounds = Aabb::of({pose.position, reach, fixture.size.z});
        } else {
            fixture.bounds = physics::bounds_of(convex_of(id));
        }
        escaped |=
            !fixture.fat.contains(fixture.bounds.grown(tolerances_.speculative + fixture.reach));
    }
    return escaped;
}

void BodyTable::refit(const BodyRecord& body) {
    for (FixtureId id = body.first_fixture; id != no_id; id = fixtures[id].next) {
        Fixture& fixture = fixtures[id];
        const Aabb needed = fixture.bounds.grown(tolerances_.speculative + fixture.reach);
        if (fixture.fat.contains(needed)) continue;
        // More leeway means fewer moves but more pairs.
        const Vec2 size = fixture.bounds.high - fixture.bounds.low;
        const float leeway = std::min(std::max(size.x, size.y), tolerances_.meter) / 16;
        fixture.fat = needed.grown(leeway);
        const Vec2 far = glm::max(glm::abs(needed.low), glm::abs(needed.high));
        const Aabb past_rounding = fixture.fat.grown(std::max(far.x, far.y) * 1e-6F);
        broad_phase.move(id, past_rounding);
        if (fixture.is_wall) walls.move(id, past_rounding);
    }
}

void BodyTable::update_searches() {
    broad_phase.update();
    walls.update();
}

void BodyTable::reclassify(const BodyRecord& body) {
    ++revision;
    for (FixtureId id = body.first_fixture; id != no_id; id = fixtures[id].next) {
        fixtures[id].mobility = body.mobility;
        fixtures[id].is_grouped = body.rigid.group != 0;
        if (std::exchange(fixtures[id].is_wall, body.is_wall()) == body.is_wall()) continue;
        if (body.is_wall())
            walls.insert(id, broad_phase.proxy(id));
        else
            walls.erase(id);
    }
}

BodyTable::Owner& BodyTable::owner_entry(Entity entity) {
    if (entity.index >= owners_.size()) owners_.resize(entity.index + 1);
    return owners_[entity.index];
}

void BodyTable::disturb(const BodyRecord& body) {
    if (!all_edited && !body.is_dynamic() && body.first_fixture != no_id)
        disturbed.push_back(bounds_of(body));
}

void BodyTable::remove(BodyId id) {
    BodyRecord& body = bodies[id];
    disturb(body);
    remove_fixtures(body);
    if (Owner& owner = owner_entry(body.entity); owner.body == id) owner.body = no_id;
    edited.push_back(body.entity);
    body = {};
    details_[id] = {};
    free_bodies_.push_back(id);
}

void BodyTable::remove_fixtures(BodyRecord& body) {
    ++revision;
    for (FixtureId id = std::exchange(body.first_fixture, no_id); id != no_id;) {
        const Fixture& fixture = fixtures[id];
        if (Owner& owner = owner_entry(fixture.entity);
            fixture.entity != body.entity && owner.body == id_of(body)) {
            // It may be a body of its own now.
            owner.body = no_id;
            note(fixture.entity);
        }
        if (fixture.trigger) --triggers;
        if (fixture.is_wall) walls.erase(id);
        broad_phase.erase(id);
        free_fixtures_.push_back(id);
        id = fixture.next;
    }
}

void BodyTable::add_fixture(BodyRecord& body, Fixture fixture, const FixtureShape& shape,
                            LayerFilter layers) {
    if (free_fixtures_.empty()) {
        free_fixtures_.push_back(static_cast<FixtureId>(fixtures.size()));
        fixtures.emplace_back();
        shapes.emplace_back();
    }
    const FixtureId id = free_fixtures_.back();
    free_fixtures_.pop_back();
    fixture.body = id_of(body);
    fixture.next = std::exchange(body.first_fixture, id);
    fixture.size.z = shape.convex.radius;
    fixture.fat = {Vec2(any_distance), Vec2(-any_distance)};
    if (fixture.trigger) ++triggers;
    fixtures[id] = fixture;
    shapes[id] = shape;
    broad_phase.insert(id, {{}, fixture.entity.index, fixture.piece, layers});
}

}  // namespace loam::physics
