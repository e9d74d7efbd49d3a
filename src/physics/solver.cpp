#include "solver.hpp"

#include "collide/finite.hpp"

namespace loam::physics {
namespace {

// How much of each loop is worth giving to another thread.
constexpr std::uint32_t body_grain = 256;
constexpr std::uint32_t batch_grain = 16;

/// No body turns further in one step, which the kernels' series for the sine relies on.
constexpr float top_spin = pi / Time::dt;

void forget_what_is_not_finite(const PhysicsStep& step, BodyRecord& body) {
    RigidBody& rigid = body.rigid;
    if (is_finite(body.load.force + body.load.torque + rigid.velocity + rigid.force +
                  rigid.impulse + rigid.angular_velocity + rigid.torque + rigid.angular_impulse))
        return;
    step.complaints.add(step.world, body.entity, "RigidBody",
                        "a velocity, a force or an impulse is not finite, so the body is stopped");
    body.load = {};
    rigid.velocity = rigid.force = rigid.impulse = {};
    rigid.angular_velocity = rigid.torque = rigid.angular_impulse = 0;
}

Float4 limited(Float4 velocity, float top_speed) {
    const float square = velocity.x * velocity.x + velocity.y * velocity.y;
    if (square <= top_speed * top_speed && std::abs(velocity.z) <= top_spin) [[likely]]
        return velocity;
    if (!is_finite(Vec2{velocity.x, velocity.y} + velocity.z)) return {};
    const double speed =
        std::sqrt(double{velocity.x} * velocity.x + double{velocity.y} * velocity.y);
    const double scale = std::min(top_speed / speed, 1.0);
    return {static_cast<float>(velocity.x * scale), static_cast<float>(velocity.y * scale),
            std::clamp(velocity.z, -top_spin, top_spin)};
}

}  // namespace

Softness softness_of(JointSpring spring, float substep) {
    // Beyond these it makes no difference, and the products would overflow.
    const float omega = tau * std::clamp(spring.hertz, 1e-6F, 1e6F);
    const float damper = 2 * std::min(spring.damping, 1e6F) + substep * omega;
    const float stiffness = substep * omega * damper;
    return {omega / damper, stiffness / (1 + stiffness), 1 / (1 + stiffness)};
}

template <class Batch>
void Solver::Constraints<Batch>::assign(std::span<const SlotPair> pairs, std::uint32_t dynamic,
                                        std::uint32_t separable) {
    coloring.assign(pairs, dynamic, separable);
    if (batches.size() < coloring.batches()) batches.resize(coloring.batches());
}

void Solver::solve(const PhysicsStep& step, std::span<ContactRow> rows,
                   std::span<const SlotPair> pairs, std::span<const ActiveJoint> joints) {
    load_bodies(step);
    list_joint_parts(joints);
    ropes_.find(step, point_parts_, point_pairs_);
    ropes_.steady(masses_, step.substep());
    std::uint32_t separable = step.active.dynamic;
    // A slot of 0 wraps round, and so does not count.
    for (const ActiveJoint& joint : joints)
        separable = std::min({separable, joint.a->slot - 1, joint.b->slot - 1});
    contacts_.assign(pairs, step.active.dynamic, separable);
    points_.assign(point_pairs_, step.active.dynamic);
    axes_.assign(axis_pairs_, step.active.dynamic);

    std::atomic<bool> any_bounces = false;
    // A spring can swing at up to a quarter of the substeps' rate.
    const float rate = 1 / step.substep();
    constexpr float contact_damping = 10;
    view_ = {.velocities = velocities_.data(),
             .baselines = baselines_.data(),
             .shifts = shifts_.data(),
             .first_velocities = first_velocities_.data(),
             .masses = masses_.data(),
             .rows = rows.data(),
             .any_bounces = &any_bounces,
             .rate = rate,
             .between_bodies = softness_of({rate / 8, contact_damping}, step.substep()),
             .against_walls = softness_of({rate / 4, contact_damping}, step.substep()),
             .push_speed = step.tolerances.push_speed,
             .bounce_speed = step.tolerances.bounce_speed};

    const std::span<const Coloring::Group> groups = contacts_.coloring.groups();
    const auto room_of = [&](const Coloring::Group& group) {
        return contacts_.batches.data() + group.first_batch;
    };
    step.crew.share(static_cast<std::uint32_t>(groups.size() - 1), 1,
                    [&](std::uint32_t first, std::uint32_t end) {
                        // One after another in the same room, which so stays in the cache.
                        Crew alone;
                        for (std::uint32_t index = first; index < end; ++index)
                            solve({step, alone, groups[index], room_of(groups[first]),
                                   groups[index + 1].first_slot});
                    });
    solve({step, step.crew, groups.back(), room_of(groups.front()), step.active.size() + 1,
           /*is_last=*/true});
    store_joints(step);
}

void Solver::solve(const Task& task) {
    for (int substep = 0; substep < task.step.settings.substeps; ++substep) {
        integrate_velocities(task);
        if (substep == 0) run(task, SolverPass::start);
        run(task, SolverPass::solve);
        integrate_positions(task);
        run(task, SolverPass::relax);
    }
    if (*view_.any_bounces) run_contacts(task, SolverPass::bounce);
    run_contacts(task, SolverPass::store);
}

void Solver::load_bodies(const PhysicsStep& step) {
    for (std::vector<Float4>* each :
         {&velocities_, &baselines_, &shifts_, &first_velocities_, &masses_, &gains_, &dampings_})
        each->resize(step.active.size() + 1);
    const float h = step.substep();
    std::atomic<bool> sound = true;
    const auto load = [&](std::uint32_t first, std::uint32_t end) {
        for (std::uint32_t slot = first + 1; slot <= end; ++slot) {
            const BodyRecord& body = step.body_in(slot);
            const RigidBody& rigid = body.rigid;
            float inverse_mass = body.inverse_mass;
            float inverse_inertia = body.inverse_inertia;
            float gravity_scale = rigid.gravity_scale;
            if (body.load.mass > 0) [[unlikely]] {
                // Its riders move with it. Their weight is among the forces.
                gravity_scale /= 1 + body.load.mass * inverse_mass;
                inverse_mass /= 1 + body.load.mass * inverse_mass;
                inverse_inertia /= 1 + body.load.inertia * inverse_inertia;
            }
            const Vec2 velocity = rigid.velocity + rigid.impulse * inverse_mass;
            const float spin = rigid.angular_velocity + rigid.angular_impulse * inverse_inertia;
            const Vec2 gain = (step.settings.gravity * gravity_scale +
                               (rigid.force + body.load.force) * inverse_mass) *
                              h;
            const float spin_gain = (rigid.torque + body.load.torque) * inverse_inertia * h;
            if (!is_finite(velocity + gain + spin + spin_gain)) sound = false;

            velocities_[slot] = baselines_[slot] = first_velocities_[slot] =
                limited({velocity.x, velocity.y, rigid.fixed_rotation ? 0 : spin},
                        step.tolerances.top_speed);
            shifts_[slot] = {};
            masses_[slot] = {inverse_mass, inverse_inertia, body.center.x, body.center.y};
            gains_[slot] = {gain.x, gain.y, spin_gain};
            const float damping = 1 / (1 + h * rigid.damping);
            dampings_[slot] = {damping, damping, 1 / (1 + h * rigid.angular_damping)};
        }
    };
    step.crew.share(step.active.size(), body_grain, load);
    if (sound) return;
    for (const BodyId id : step.active.ids) forget_what_is_not_finite(step, step.table.bodies[id]);
    load(0, step.active.size());
}

// Each substep must begin by applying the impulses that the last one ended with. Their sum on a
// body is just what its velocity has gained since the forces were added, which is its baseline. So
// only the first substep goes through the constraints for that.
void Solver::integrate_velocities(const Task& task) {
    const std::uint32_t base = task.group.first_slot;
    const std::uint32_t count = std::min(task.end_slot, task.step.active.dynamic + 1) - base;
    task.crew.share(count, body_grain, [&](std::uint32_t first, std::uint32_t end) {
        Float4* const velocities = velocities_.data();
        Float4* const baselines = baselines_.data();
        const Float4* const gains = gains_.data();
        const Float4* const dampings = dampings_.data();
        const float top_speed = task.step.tolerances.top_speed;
        for (std::uint32_t slot = base + first; slot < base + end; ++slot) {
            const Float4 warm_start = velocities[slot] - baselines[slot];
            const Float4 baseline =
                limited((velocities[slot] + gains[slot]) * dampings[slot], top_speed);
            baselines[slot] = baseline;
            velocities[slot] = baseline + warm_start;
        }
    });
}

void Solver::integrate_positions(const Task& task) {
    const float h = task.step.substep();
    const std::uint32_t base = task.group.first_slot;
    task.crew.share(task.end_slot - base, body_grain, [&](std::uint32_t first, std::uint32_t end) {
        Float4* const shifts = shifts_.data();
        const Float4* const velocities = velocities_.data();
        const Float4 time{h, h, h, h};
        for (std::uint32_t slot = base + first; slot < base + end; ++slot)
            shifts[slot] = shifts[slot] + velocities[slot] * time;
    });
}

// What comes last is met best.
void Solver::run(const Task& task, SolverPass pass) {
    if (task.is_last) {
        const auto run_joints = [&](auto& kind, auto kernel) {
            run(task, pass, kind.coloring, kind.coloring.groups()[0], kind.batches.data(), kernel);
        };
        run_joints(axes_, task.step.kernels.axes);
        run_joints(points_, task.step.kernels.points);
        ropes_.run(pass, view_, rigid_softness(task.step.substep()).bias_rate);
    }
    run_contacts(task, pass);
}

void Solver::run_contacts(const Task& task, SolverPass pass) {
    run(task, pass, contacts_.coloring, task.group, task.batches, task.step.kernels.contacts);
}

template <class Batch, class Kernel>
void Solver::run(const Task& task, SolverPass pass, const Coloring& coloring,
                 const Coloring::Group& group, Batch* batches, Kernel kernel) {
    for (const Coloring::Range& color : coloring.colors_of(group)) {
        Batch* const of_color = batches + (color.first - group.first_batch);
        const auto work = [&](std::uint32_t first, std::uint32_t end) {
            if (pass != SolverPass::start)
                return kernel(pass, view_, {of_color + first, end - first});
            for (std::uint32_t index = first; index < end; ++index) {
                Batch& batch = of_color[index];
                coloring.fill(color.first + index, batch.bodies);
                if constexpr (!std::is_same_v<Batch, ContactBatch>) fill(task.step, batch);
                kernel(pass, view_, {&batch, 1});
            }
        };
        task.crew.share(color.count, color.in_order ? color.count : batch_grain, work);
    }
}

void Solver::store_joints(const PhysicsStep& step) {
    ropes_.run(SolverPass::store, view_, 0);
    const auto each_lane = [&](const auto& kind, const auto& store) {
        step.crew.share(
            kind.coloring.batches(), batch_grain, [&](std::uint32_t first, std::uint32_t end) {
                for (const auto& batch : std::span(kind.batches).first(end).subspan(first))
                    for (std::uint32_t lane = 0; lane < batch.bodies.count; ++lane)
                        store(batch, lane, batch.bodies.items[lane]);
            });
    };
    each_lane(points_, [&](const PointBatch& batch, std::uint32_t lane, std::uint32_t item) {
        JointRecord& joint = *point_parts_[item]->joint;
        joint.impulses[0] = stored(batch.impulse.x.values[lane]);
        joint.impulses[1] = stored(batch.impulse.y.values[lane]);
    });
    each_lane(axes_, [&](const AxisBatch& batch, std::uint32_t lane, std::uint32_t item) {
        const auto [active, axis] = axis_parts_[item];
        active->joint->impulses[axis->impulse] = stored(batch.row.impulse.values[lane]);
    });
}

}  // namespace loam::physics
