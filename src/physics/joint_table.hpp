#pragma once

// A copy of every joint, taken apart into the two kinds of constraint that the solver has.

#include "body_table.hpp"

#include <span>

namespace loam::physics {

/// What the two kinds share.
struct ConstraintDrive {
    enum class Kind : std::uint8_t { rigid, spring, motor };

    Kind kind = Kind::rigid;
    JointSpring spring{};
    float strength = any_distance;  ///< The most force or torque.
};

/// Holds the two anchors together.
struct PointConstraint {
    ConstraintDrive drive{};
    Vec2 velocity{};
    float most_acceleration = 0;  ///< In place of a strength, if it is above 0.
};

/// Holds one measure of the joint.
struct AxisConstraint {
    enum class Measure : std::uint8_t {
        angle,
        travel,  ///< From a's anchor to b's, along an axis of a.
        distance,
    };

    Measure measure = Measure::angle;
    std::uint8_t impulse = 0;  ///< Its place in Joint::impulses.
    /// 0 holds both ways. 1 only keeps the measure above the target, and -1 only below.
    float side = 0;
    float target = 0;
    float speed = 0;
    Vec2 axis{};
    ConstraintDrive drive{};
};

struct JointRecord {
    Entity entity{};
    Entity a{};
    Entity b{};
    Vec2 anchor_a{};
    Vec2 anchor_b{};
    std::array<float, 6> impulses{};  ///< The first two are the point's, if there is one.
    Vec2 force{};
    float torque = 0;
    float angle = 0;
    float rotation = 0;
    bool collide = false;
    bool has_point = false;
    std::uint8_t axis_count = 0;
    float break_force = 0;
    float break_torque = 0;
    PointConstraint point{};

    std::uint64_t signature = 0;
    std::array<AxisConstraint, 6> axes{};

    /// Bodies know their angles only within one turn, so this is the one nearest to the last.
    [[nodiscard]] float rotation_between(const BodyRecord& first, const BodyRecord& second) const {
        return rotation + wrapped(second.angle - first.angle - angle - rotation);
    }
    /// Whether it has a motor that is getting somewhere, however slowly.
    [[nodiscard]] bool drives(float substep) const {
        const auto strains = [&](float impulse, const ConstraintDrive& drive) {
            return std::abs(impulse) >= 0.99F * drive.strength * substep;
        };
        for (const AxisConstraint& axis : std::span(axes).first(axis_count))
            if (axis.speed != 0 && !strains(impulses[axis.impulse], axis.drive)) return true;
        return point.velocity != Vec2{} &&
               !strains(length(Vec2{impulses[0], impulses[1]}), point.drive);
    }
    [[nodiscard]] bool breaks() const {
        return (break_force > 0 && length(force) > break_force) ||
               (break_torque > 0 && std::abs(torque) > break_torque);
    }
};

/// The end of a joint that holds to the world.
inline constexpr BodyRecord world_body{};

/// A joint that holds a moving body in this step.
struct ActiveJoint {
    JointRecord* joint = nullptr;
    const BodyRecord* a = nullptr;
    const BodyRecord* b = nullptr;
    Entity entity{};  ///< The joint's.
};

class JointTable {
public:
    /// One end of a joint.
    struct End {
        Entity body{};
        Entity other{};
        std::uint32_t joint = 0;
    };

    /// Has the world track what `follow` looks at.
    static void watch(World& world);

    /// The entity has gained or lost a part of a joint.
    void note(Entity entity) { noted_.push_back(entity); }
    /// Reads what has changed, and fills in what new joints leave out. It adds the bodies of those
    /// to the table's `edited`.
    void follow(World& world, BodyTable& table, float meter, Complaints& complaints);
    /// What is written to joints up to now is known here.
    void skip_changes(World& world) { checkpoint_ = world.checkpoint(); }

    /// By the joints' entities.
    [[nodiscard]] std::span<const std::uint32_t> order() const { return order_; }
    [[nodiscard]] std::span<const End> ends_at(Entity body) const;
    /// Whether a joint between the two keeps them from touching.
    [[nodiscard]] bool parts(Entity first, Entity second) const;

    std::vector<JointRecord> joints;  ///< One without an entity is free.
    std::uint64_t revision = 0;       ///< Grows when any joint comes, goes or gets other ends.

private:
    void read(World& world, BodyTable& table, Entity entity, float meter, Complaints& complaints);
    void store(BodyTable& table, Entity entity, const JointRecord* record);
    void list_ends();

    std::vector<std::uint32_t> joint_of_;  // By entity.
    std::vector<std::uint32_t> free_;
    std::vector<std::uint32_t> order_;
    std::vector<End> ends_;                  // By body.
    std::vector<std::uint32_t> first_ends_;  // By the index of a body's entity.
    std::vector<Entity> noted_;
    std::vector<Entity> waiting_;  // For a body that may yet come.
    Epoch checkpoint_ = 0;
    std::uint64_t listed_revision_ = 0;
};

}  // namespace loam::physics
