#include "ropes.hpp"

#include <glm/matrix.hpp>

namespace loam::physics {
namespace {

using glm::dmat2;
using glm::dvec2;

/// Fewer are no worse off one at a time.
constexpr std::size_t fewest_hinges = 4;
/// Of the inverse masses. A rope that is pulled straight between two walls needs some.
constexpr double compliance = 0.003;

bool is_hinge(const ActiveJoint& active) {
    return active.joint->point.drive.kind == ConstraintDrive::Kind::rigid;
}

/// How an impulse at one arm of a body changes the velocity at another.
dmat2 response(const Float4& mass, Vec2 at, Vec2 from) {
    return dmat2(mass.x) +
           glm::outerProduct(dvec2(perpendicular(at)), dvec2(perpendicular(from))) * double{mass.y};
}

Vec2 velocity_at(const Float4& velocity, Vec2 arm) {
    return Vec2{velocity.x, velocity.y} + perpendicular(arm) * velocity.z;
}

void apply_at(const SolverView& view, std::uint32_t slot, Vec2 arm, Vec2 impulse) {
    const Float4& mass = view.masses[slot];
    if (mass.x == 0) return;
    view.velocities[slot] = view.velocities[slot] + Float4{impulse.x * mass.x, impulse.y * mass.x,
                                                           cross(arm, impulse) * mass.y};
}

}  // namespace

void Ropes::find(const PhysicsStep& step, std::span<const ActiveJoint* const> joints,
                 std::span<SlotPair> pairs) {
    hinges_.clear();
    if (joints.size() < fewest_hinges) return;
    holds_.assign(step.active.size() + 1, {});
    for (std::uint32_t joint = 0; joint < joints.size(); ++joint)
        for (const std::uint32_t slot : {pairs[joint].a, pairs[joint].b})
            if (step.active.is_dynamic(slot) && is_hinge(*joints[joint]))
                holds_[slot].joints[holds_[slot].count++ % 2] = joint;

    for (std::uint32_t joint = 0; joint < joints.size(); ++joint) {
        const auto [a, b] = pairs[joint];
        const bool goes_on_at_b = holds_[b].count == 2;
        if ((holds_[a].count == 2) != goes_on_at_b && is_hinge(*joints[joint]))
            follow(joints, pairs, joint, goes_on_at_b ? a : b);
    }
}

void Ropes::follow(std::span<const ActiveJoint* const> joints, std::span<SlotPair> pairs,
                   std::uint32_t first, std::uint32_t from) {
    const auto beyond = [&](std::uint32_t joint, std::uint32_t slot) {
        return pairs[joint].a == slot ? pairs[joint].b : pairs[joint].a;
    };
    path_.assign(1, first);
    std::uint32_t end = beyond(first, from);
    for (; holds_[end].count == 2; end = beyond(path_.back(), end))
        path_.push_back(holds_[end].joints[holds_[end].joints[0] == path_.back() ? 1 : 0]);
    // A loop through one dynamic body is not tridiagonal.
    if (path_.size() < fewest_hinges || (end == from && holds_[end].count > 0)) return;

    for (const std::uint32_t index : path_) {
        const auto [joint, a, b, entity] = *joints[index];
        Hinge hinge{.joint = joint,
                    .before = {a->slot, a->pose.turn(joint->anchor_a - a->local_center)},
                    .after = {b->slot, b->pose.turn(joint->anchor_b - b->local_center)},
                    .is_first = index == first};
        if (a->slot != from) {
            hinge.sign = -1;
            std::swap(hinge.before, hinge.after);
        }
        hinge.first_offset = (b->center - a->center) * hinge.sign;
        hinge.impulse = Vec2{joint->impulses[0], joint->impulses[1]} * hinge.sign;
        hinges_.push_back(hinge);
        from = hinge.after.slot;
        pairs[index] = {};
    }
}

void Ropes::steady(std::span<Float4> masses, float substep) const {
    // The pull may grow several times within a step.
    constexpr float safety = 8;
    for (const Hinge& hinge : hinges_) {
        for (const Side& side : {hinge.before, hinge.after}) {
            const float least = safety * substep * length(hinge.impulse) * length(side.first_arm);
            if (masses[side.slot].y * least > 1) masses[side.slot].y = 1 / least;
        }
    }
}

void Ropes::run(SolverPass pass, const SolverView& view, float bias_rate) {
    if (pass == SolverPass::start || pass == SolverPass::relax) {
        locate(view, pass == SolverPass::relax);
        factorize(view);
    }
    if (pass == SolverPass::solve || pass == SolverPass::relax)
        return correct(view, pass == SolverPass::solve ? bias_rate : 0);
    for (const Hinge& hinge : hinges_) {
        if (pass == SolverPass::start) {
            apply_at(view, hinge.before.slot, hinge.before.arm, -hinge.impulse);
            apply_at(view, hinge.after.slot, hinge.after.arm, hinge.impulse);
        } else {
            hinge.joint->impulses[0] = stored(hinge.impulse.x * hinge.sign);
            hinge.joint->impulses[1] = stored(hinge.impulse.y * hinge.sign);
        }
    }
}

void Ropes::locate(const SolverView& view, bool moved) {
    const auto anchor_of = [&](Side& side, Vec2 impulse) {
        const Float4& shift = view.shifts[side.slot];
        const Vec2 old =
            std::exchange(side.arm, Isometry{{}, heading_of(shift.z)}.turn(side.first_arm));
        // The next substep starts from this impulse on the new arm.
        if (const float inverse_inertia = view.masses[side.slot].y; moved && inverse_inertia > 0)
            view.baselines[side.slot].z += cross(old - side.arm, impulse) * inverse_inertia;
        return Vec2{shift.x, shift.y} + side.arm;
    };
    for (Hinge& hinge : hinges_) {
        const Vec2 before = anchor_of(hinge.before, -hinge.impulse);
        hinge.error = hinge.first_offset + (anchor_of(hinge.after, hinge.impulse) - before);
    }
}

// The Thomas algorithm, with blocks of 2 by 2.
void Ropes::factorize(const SolverView& view) {
    for (std::size_t index = 0; index < hinges_.size(); ++index) {
        Hinge& hinge = hinges_[index];
        const Float4& before = view.masses[hinge.before.slot];
        const Float4& after = view.masses[hinge.after.slot];
        hinge.give = compliance * (before.x + after.x);
        dmat2 pivot = response(before, hinge.before.arm, hinge.before.arm) +
                      response(after, hinge.after.arm, hinge.after.arm) + dmat2(hinge.give);
        if (!hinge.is_first) {
            const Hinge& last = hinges_[index - 1];
            const dmat2 shared = -response(before, hinge.before.arm, last.after.arm);
            hinge.coupling = shared * last.inverse;
            pivot -= hinge.coupling * glm::transpose(shared);
        }
        hinge.inverse = glm::inverse(pivot);
    }
}

void Ropes::correct(const SolverView& view, float bias_rate) {
    dvec2 carried{};
    for (Hinge& hinge : hinges_) {
        const Vec2 excess = velocity_at(view.velocities[hinge.after.slot], hinge.after.arm) -
                            velocity_at(view.velocities[hinge.before.slot], hinge.before.arm) +
                            hinge.error * bias_rate;
        hinge.change = -dvec2(excess) - dvec2(hinge.impulse) * (bias_rate > 0 ? hinge.give : 0);
        if (!hinge.is_first) hinge.change -= hinge.coupling * carried;
        carried = hinge.change;
    }
    carried = {};
    for (std::size_t left = hinges_.size(); left > 0; --left) {
        Hinge& hinge = hinges_[left - 1];
        const dvec2 change = hinge.inverse * hinge.change - carried;
        carried = hinge.is_first ? dvec2{} : glm::transpose(hinge.coupling) * change;
        hinge.impulse += Vec2(change);
        apply_at(view, hinge.before.slot, hinge.before.arm, -Vec2(change));
        apply_at(view, hinge.after.slot, hinge.after.arm, Vec2(change));
    }
}

}  // namespace loam::physics
