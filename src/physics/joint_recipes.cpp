#include "joint_recipes.hpp"

#include "collide/finite.hpp"
#include "signature.hpp"

#include <loam/ecs/transform.hpp>

namespace loam::physics {
namespace {

using Measure = AxisConstraint::Measure;
using Drive = ConstraintDrive::Kind;

/// Places in Joint::impulses. A point constraint takes the first two.
enum Place : std::uint8_t { first_lock, second_lock, spring_place, motor_place, lower, upper };

ConstraintDrive spring_or_rigid(const JointSpring& spring) {
    return {spring.hertz != 0 ? Drive::spring : Drive::rigid, spring};
}

class Recipe {
public:
    Recipe(World& world, JointRecord& record, const BodyRecord& a, const BodyRecord& b, float meter)
        : world_(world), record_(record), a_(a), b_(b), meter_(meter) {}

    void add(const DistanceJoint& joint) {
        place_anchors(a_.entity ? a_.pose.position : pivot(), b_.pose.position);
        if (!joint.length)
            world_.get<DistanceJoint>(record_.entity).length =
                distance(a_.pose.apply(record_.anchor_a), b_.pose.apply(record_.anchor_b));
        if (*joint.length < 0) flaw_ = "its length must be 0 or more";
        const AxisConstraint along{.measure = Measure::distance, .target = *joint.length};
        add_travel(along, joint.spring, joint.motor, joint.limits);
        if (record_.axis_count == 0) add_axis(along, first_lock);
    }

    void add(const RevoluteJoint& joint) {
        join_anchors(pivot());
        add_travel({}, joint.spring, joint.motor, joint.limits);
        add_point({});
    }

    void add(const PrismaticJoint& joint) {
        join_anchors(pivot());
        add_travel(along_axis(joint.axis), joint.spring, joint.motor, joint.limits);
        add_axis({}, second_lock);
        add_axis(along_axis(perpendicular(joint.axis)), first_lock);
    }

    void add(const WeldJoint& joint) {
        join_anchors(pivot());
        add_axis({.drive = spring_or_rigid(joint.angular_spring)}, spring_place);
        add_point({spring_or_rigid(joint.spring)});
    }

    void add(const WheelJoint& joint) {
        join_anchors(pivot());
        add_motor({}, joint.motor);
        add_travel(along_axis(joint.axis), joint.spring, {}, joint.limits);
        add_axis(along_axis(perpendicular(joint.axis)), first_lock);
    }

    void add(const MotorJoint& joint) {
        join_anchors(pivot());
        const Drive kind = joint.spring.hertz != 0 ? Drive::spring : Drive::motor;
        add_axis({.speed = joint.angular_velocity, .drive = {kind, joint.spring, joint.max_torque}},
                 motor_place);
        add_point({{kind, joint.spring, joint.max_force}, joint.velocity});
    }

    void add(const MouseJoint& joint) {
        if (a_.entity) flaw_ = "a MouseJoint drags b alone, so leave out a";
        if (joint.spring.hertz == 0) flaw_ = "a MouseJoint needs a spring whose hertz is above 0";
        join_anchors(joint.target);
        record_.anchor_a = joint.target;
        constexpr float usual_acceleration = 1000;
        add_point({{Drive::spring, joint.spring, joint.max_force},
                   {},
                   joint.max_force == 0 ? usual_acceleration * meter_ : 0});
    }

    std::string_view finish() {
        const Joint& joint = world_.get<const Joint>(record_.entity);
        record_.collide = joint.collide;
        record_.break_force = joint.break_force;
        record_.break_torque = joint.break_torque;
        const auto is_sound = [](float impulse) { return std::isfinite(impulse); };
        if (std::ranges::all_of(joint.impulses, is_sound)) record_.impulses = joint.impulses;
        if (std::isfinite(joint.rotation)) record_.rotation = joint.rotation;
        if (!(joint.break_force >= 0 && joint.break_torque >= 0))
            flaw_ = "its break_force and break_torque must be 0 or more";
        if (!is_finite(record_.anchor_a + record_.anchor_b + record_.angle)) flaw_ = not_finite;
        record_.signature =
            signature_
                .add(record_.entity, record_.a, record_.b, record_.anchor_a, record_.anchor_b,
                     record_.angle, joint.collide, joint.break_force, joint.break_torque)
                .value();
        return flaw_;
    }

private:
    static constexpr std::string_view not_finite = "each of its numbers must be finite";

    [[nodiscard]] Vec2 pivot() const {
        const Transform* const own = world_.find<const Transform>(record_.entity);
        return own != nullptr ? own->position : b_.pose.position;
    }

    /// At that point of the world, unless one of them is given.
    void join_anchors(Vec2 point) {
        const Joint& joint = world_.get<const Joint>(record_.entity);
        if (joint.anchor_a) point = a_.pose.apply(*joint.anchor_a);
        if (joint.anchor_b) point = b_.pose.apply(*joint.anchor_b);
        place_anchors(point, point);
    }

    void place_anchors(Vec2 at_a, Vec2 at_b) {
        const Joint& given = world_.get<const Joint>(record_.entity);
        record_.anchor_a = given.anchor_a.value_or(a_.pose.undo(at_a));
        record_.anchor_b = given.anchor_b.value_or(b_.pose.undo(at_b));
        record_.angle = given.angle.value_or(b_.angle - a_.angle);
        if (given.anchor_a && given.anchor_b && given.angle) return;
        Joint& joint = world_.get<Joint>(record_.entity);
        joint.anchor_a = record_.anchor_a;
        joint.anchor_b = record_.anchor_b;
        joint.angle = record_.angle;
    }

    AxisConstraint along_axis(Vec2 axis) {
        if (axis == Vec2{}) flaw_ = "its axis must not be zero";
        return {.measure = Measure::travel, .axis = normalized(axis)};
    }

    void add_travel(const AxisConstraint& along, const JointSpring& spring, const JointMotor& motor,
                    const JointLimits& limits) {
        AxisConstraint part = along;
        part.drive = {Drive::spring, spring};
        if (spring.hertz != 0) add_axis(part, spring_place);
        add_motor(along, motor);
        if (limits.lower && limits.upper && *limits.lower > *limits.upper)
            flaw_ = "its lower limit must not be above its upper one";
        for (const Place place : {lower, upper}) {
            const std::optional<float>& limit = place == lower ? limits.lower : limits.upper;
            part = along;
            part.side = place == lower ? 1 : -1;
            part.target = limit.value_or(0);
            if (limit) add_axis(part, place);
        }
    }

    void add_motor(AxisConstraint along, const JointMotor& motor) {
        along.speed = motor.speed;
        along.drive = {Drive::motor, {}, motor.strength};
        if (motor.strength != 0) add_axis(along, motor_place);
    }

    void add_axis(AxisConstraint axis, Place place) {
        axis.impulse = place;
        check(axis.drive, axis.axis + axis.target + axis.speed);
        signature_.add(static_cast<int>(axis.measure), int{place}, axis.target, axis.speed,
                       axis.axis);
        record_.axes[record_.axis_count++] = axis;
    }

    void add_point(const PointConstraint& point) {
        check(point.drive, point.velocity);
        signature_.add(point.velocity, point.most_acceleration);
        record_.point = point;
        record_.has_point = true;
    }

    void check(const ConstraintDrive& drive, Vec2 numbers) {
        const auto [hertz, damping] = drive.spring;
        if (!is_finite(numbers + hertz + damping)) flaw_ = not_finite;
        if (!(hertz >= 0 && damping >= 0 && drive.strength >= 0))
            flaw_ = "its hertz, damping and strength must be 0 or more";
        signature_.add(static_cast<int>(drive.kind), hertz, damping, drive.strength);
    }

    World& world_;
    JointRecord& record_;
    const BodyRecord& a_;
    const BodyRecord& b_;
    float meter_;
    Signature signature_;
    std::string_view flaw_;
};

}  // namespace

std::string_view fill_in_joint(World& world, JointRecord& record, const BodyRecord& a,
                               const BodyRecord& b, float meter) {
    if (record.a == record.b) return "it holds a body to itself; give it another as a or b";
    return [&]<class... Kind>(detail::TypeList<Kind...>) -> std::string_view {
        if (((world.has<Kind>(record.entity) ? 1 : 0) + ...) != 1)
            return "it needs exactly one kind beside it, such as a RevoluteJoint";
        Recipe recipe(world, record, a, b, meter);
        ((world.has<Kind>(record.entity) ? recipe.add(world.get<const Kind>(record.entity))
                                         : void()),
         ...);
        return recipe.finish();
    }(JointKinds{});
}

}  // namespace loam::physics
