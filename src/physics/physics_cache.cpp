// The order of a step.

#include "physics_cache.hpp"

#include "characters.hpp"
#include "force_fields.hpp"
#include "release_children.hpp"

namespace loam::detail {

using physics::BodyRecord;
using physics::PhysicsStep;
using physics::stored;

void PhysicsCache::read_all(const World& world) {
    ++steps_;
    read(world, /*all=*/true);
}

void PhysicsCache::follow(World& world) {
    read(world, /*all=*/false);
    table.skip_changes(world);
}

void PhysicsCache::read(const World& world, bool all) {
    settings_ = world.resource<Physics>();
    if (const std::string_view flaw = settings_.flaw(); !flaw.empty()) {
        complaints_.add(world, {}, "Physics", flaw);
        settings_ = {};
    }
    const physics::Tolerances tolerances{settings_.meter};
    table.follow(world, tolerances, settings_.gravity.y > 0, all, complaints_);
    queries.update({.state = &world.resource<physics::PhysicsState>(),
                    .tolerances = tolerances,
                    .substeps = settings_.substeps,
                    .step = steps_});
}

void PhysicsCache::follow_for_contacts(World& world) {
    follow(world);
    candidates_.update(table, joints, islands_.active().revision);
    queries.offer_overlaps(candidates_.overlapping(), islands_.active().ids);
}

void PhysicsCache::step(World& world, EventReader<Explosion> explosions, JobPool* jobs) {
    ++steps_;
    physics::release_children(world);
    follow(world);
    // Only now, since a game or a module may give a body its shapes later than its RigidBody.
    for (const Entity entity : table.massless)
        if (const BodyRecord* const body = table.find(entity);
            body != nullptr && table.details_of(*body).lacks_mass)
            complaints_.add(
                world, entity, "RigidBody",
                "it has no mass, and so stays where it is; give it a `mass`, or a Collider "
                "that is no trigger and has an area and a density");
    table.massless.clear();
    joints.follow(world, table, settings_.meter, complaints_);
    const PhysicsStep step{.world = world,
                           .settings = settings_,
                           .tolerances = {settings_.meter},
                           .state = world.resource<physics::PhysicsState>(),
                           .table = table,
                           .joints = joints,
                           .active = islands_.active(),
                           .complaints = complaints_,
                           .crew = crew_};
    islands_.review(step);
    const auto wake = [&](BodyRecord& body) { islands_.wake(body); };
    for (const Explosion explosion : explosions) physics::apply_explosion(step, explosion, wake);
    physics::add_movers_weights(step, wake);
    islands_.update(step);
    physics::ContinuousCollision::each_in_the_way(step, wake);
    islands_.update(step);

    const physics::WriteBack components(world);
    constexpr std::uint32_t worth_threads = 300;
    crew_.gather(step.active.dynamic >= worth_threads ? jobs : nullptr, [&] {
        find_contacts(step);
        physics::apply_areas(step, candidates_.overlapping());
        if (medium != nullptr) medium(step);
        solver_.solve(step, narrow_phase_.rows(), narrow_phase_.slots(), islands_.active_joints());
        narrow_phase_.store(step, news_);
        continuous_.sweep(step, solver_.shifts());
        move_bodies(step, components);
        measure_joints(step, components);
        components.mark_changed(step, islands_.active_joints());
    });
    table.update_searches();
    islands_.put_to_sleep(step, narrow_phase_);
    for (const physics::BodyId id : islands_.fallen_asleep()) components.write(table.bodies[id]);
    table.skip_changes(world);
    joints.skip_changes(world);
    send_events(world);
}

void PhysicsCache::find_contacts(const PhysicsStep& step) {
    for (;;) {
        candidates_.update(table, joints, step.active.revision);
        const bool none_in_areas = physics::each_asleep_in_moving_areas(
            step, candidates_.overlapping(), [&](BodyRecord& body) { islands_.wake(body); });
        if (narrow_phase_.find(step, candidates_.solid()) && none_in_areas) break;
        narrow_phase_.each_contact([&](physics::FixturePair pair) {
            islands_.wake(table.bodies[table.fixtures[pair.a].body]);
            islands_.wake(table.bodies[table.fixtures[pair.b].body]);
        });
        islands_.update(step);
    }
    narrow_phase_.find_cells(step);
}

void PhysicsCache::move_bodies(const PhysicsStep& step, const physics::WriteBack& components) {
    const std::uint32_t dynamic = step.active.dynamic;
    escaped_.resize(dynamic + 1);
    headings_.resize(dynamic + 1);
    crew_.share(dynamic, 128, [&](std::uint32_t first, std::uint32_t end) {
        // Each takes long to finish. In a loop of their own, many are under way at once.
        for (std::uint32_t slot = first + 1; slot <= end; ++slot)
            headings_[slot] = physics::heading_of(angle_after(step, slot));
        for (std::uint32_t slot = first + 1; slot <= end; ++slot) {
            escaped_[slot] = move_body(step, slot, headings_[slot]) ? 1 : 0;
            components.write(step.body_in(slot));
        }
    });
    for (std::uint32_t slot = 1; slot <= dynamic; ++slot)
        if (escaped_[slot] != 0) table.refit(step.body_in(slot));

    for (std::uint32_t slot = dynamic + 1; slot <= step.active.size(); ++slot) {
        const BodyRecord& body = step.body_in(slot);
        if (body.mobility != physics::Mobility::kinematic) continue;
        table.disturbed.push_back(table.bounds_of(body));
        if (move_body(step, slot, physics::heading_of(angle_after(step, slot)))) table.refit(body);
        components.write(body);
        table.disturbed.push_back(table.bounds_of(body));
    }
}

float PhysicsCache::angle_after(const PhysicsStep& step, std::uint32_t slot) const {
    return physics::wrapped(step.body_in(slot).angle +
                            stored(solver_.shifts()[slot].z) * continuous_.stop_of(slot).time);
}

/// Returns what BodyTable::place does.
bool PhysicsCache::move_body(const PhysicsStep& step, std::uint32_t slot, Vec2 heading) {
    BodyRecord& body = step.body_in(slot);
    const physics::Float4& velocity = solver_.velocities()[slot];
    const physics::Float4& shift = solver_.shifts()[slot];
    const auto [share, carried, jammed, kept_speed] = continuous_.stop_of(slot);
    const Vec2 moved = {stored(shift.x * share + carried.x), stored(shift.y * share + carried.y)};
    const float turned = stored(shift.z) * share;

    RigidBody& rigid = body.rigid;
    rigid.velocity = {stored(velocity.x), stored(velocity.y)};
    rigid.angular_velocity = stored(velocity.z);
    if (jammed != Vec2{}) [[unlikely]] {
        rigid.velocity -= jammed * std::max(dot(rigid.velocity, jammed) - kept_speed, 0.0F);
        rigid.angular_velocity = 0;
    }
    const bool is_driven = body.is_pushed() || body.load.mass > 0;
    body.load = {};
    rigid.force = rigid.impulse = {};
    rigid.torque = rigid.angular_impulse = 0;
    rigid.asleep = false;
    // Being pushed out of an overlap leaves no velocity, yet is no rest.
    const float speed =
        std::max(length(rigid.velocity) + std::abs(rigid.angular_velocity) * body.longest,
                 (length(moved) + std::abs(turned) * body.longest) * (0.5F / Time::dt));
    const bool rests =
        step.settings.sleep && rigid.can_sleep && !is_driven && speed < step.tolerances.sleep_speed;
    rigid.rest_time = rests ? rigid.rest_time + Time::dt : 0;

    body.start = body.pose;
    body.started_in = steps_;
    Vec2 position = body.pose.position + moved;
    if (body.local_center != Vec2{})
        position += body.pose.turn(body.local_center) -
                    physics::Isometry{{}, heading}.turn(body.local_center);
    // It stays where the table can hold it.
    const float edge = step.tolerances.farthest * 0.999F;
    return table.place(body, {glm::clamp(position, -edge, edge), heading}, angle_after(step, slot));
}

void PhysicsCache::measure_joints(const PhysicsStep& step, const physics::WriteBack& components) {
    using Measure = physics::AxisConstraint::Measure;
    const std::span<const physics::ActiveJoint> active = islands_.active_joints();
    const float rate = 1 / step.substep();
    const auto measure = [&](physics::JointRecord& joint, const BodyRecord& a,
                             const BodyRecord& b) {
        joint.force = joint.has_point ? Vec2{joint.impulses[0], joint.impulses[1]} * rate : Vec2{};
        joint.torque = 0;
        joint.rotation = joint.rotation_between(a, b);
        for (const physics::AxisConstraint& axis : std::span(joint.axes).first(joint.axis_count)) {
            const float amount = joint.impulses[axis.impulse] * (axis.side < 0 ? -rate : rate);
            if (axis.measure == Measure::angle)
                joint.torque += amount;
            else if (axis.measure == Measure::travel)
                joint.force += a.pose.turn(axis.axis) * amount;
            else
                joint.force +=
                    normalized(b.pose.apply(joint.anchor_b) - a.pose.apply(joint.anchor_a)) *
                    amount;
        }
    };
    std::atomic<bool> any_breaks = false;
    crew_.share(static_cast<std::uint32_t>(active.size()), 256,
                [&](std::uint32_t first, std::uint32_t end) {
                    for (const auto& [joint, a, b, entity] : active.first(end).subspan(first)) {
                        measure(*joint, *a, *b);
                        components.write(*joint);
                        if (joint->breaks()) any_breaks = true;
                    }
                });
    for (const auto& [joint, a, b, entity] : active.first(any_breaks ? active.size() : 0)) {
        if (!joint->breaks()) continue;
        joints.note(entity);
        breaks_.push_back({entity, joint->a, joint->b});
    }
}

// Last of all, since whoever hears of one at once may change the world.
void PhysicsCache::send_events(World& world) {
    queries.forget_contacts();
    for (const Contact& contact : news_.ended) world.send(ContactExited{contact});
    for (const Contact& contact : news_.begun) world.send(ContactEntered{contact});
    for (const ContactHit& hit : news_.hits) world.send(hit);
    for (const JointBroke& broke : breaks_) world.send(broke);
    news_.ended.clear();
    news_.begun.clear();
    news_.hits.clear();
    breaks_.clear();
}

}  // namespace loam::detail
