#pragma once

// The soft step. Each substep adds the forces, solves every constraint once as a stiff spring,
// moves the bodies, and solves every constraint once more without the springs' push.

#include "ropes.hpp"

namespace loam::physics {

/// It holds nothing but memory from one step to the next.
class Solver {
public:
    /// Gives the contacts and the joints their new impulses. `pairs` go with `rows`.
    void solve(const PhysicsStep& step, std::span<ContactRow> rows, std::span<const SlotPair> pairs,
               std::span<const ActiveJoint> joints);

    // After that, by slot. Each has x, y and the angle.

    [[nodiscard]] std::span<const Float4> velocities() const { return velocities_; }
    /// How far each center has moved.
    [[nodiscard]] std::span<const Float4> shifts() const { return shifts_; }

private:
    template <class Batch>
    struct Constraints {
        Coloring coloring;
        std::vector<Batch> batches;  // It never shrinks, since growing writes to all of a batch.

        void assign(std::span<const SlotPair> pairs, std::uint32_t dynamic,
                    std::uint32_t separable = 0);
    };
    /// A group of the contacts, which goes through all substeps by itself. The last has the joints.
    struct Task {
        const PhysicsStep& step;
        Crew& crew;
        const Coloring::Group& group;
        ContactBatch* batches;  ///< Room for the group's.
        std::uint32_t end_slot;
        bool is_last = false;
    };
    struct AxisPart {
        const ActiveJoint* joint = nullptr;
        const AxisConstraint* axis = nullptr;
    };

    void load_bodies(const PhysicsStep& step);
    void list_joint_parts(std::span<const ActiveJoint> joints);
    void solve(const Task& task);
    void integrate_velocities(const Task& task);
    void integrate_positions(const Task& task);
    void run(const Task& task, SolverPass pass);
    void run_contacts(const Task& task, SolverPass pass);
    template <class Batch, class Kernel>
    void run(const Task& task, SolverPass pass, const Coloring& coloring,
             const Coloring::Group& group, Batch* batches, Kernel kernel);
    void fill(const PhysicsStep& step, PointBatch& batch) const;
    void fill(const PhysicsStep& step, AxisBatch& batch) const;
    void store_joints(const PhysicsStep& step);

    std::vector<Float4> velocities_;
    std::vector<Float4> baselines_;
    std::vector<Float4> shifts_;
    std::vector<Float4> first_velocities_;
    std::vector<Float4> masses_;
    std::vector<Float4> gains_;  // Of velocity in a substep, from forces.
    std::vector<Float4> dampings_;
    SolverView view_;

    Constraints<ContactBatch> contacts_;
    Constraints<PointBatch> points_;
    Constraints<AxisBatch> axes_;
    Ropes ropes_;
    std::vector<const ActiveJoint*> point_parts_;
    std::vector<AxisPart> axis_parts_;
    std::vector<SlotPair> point_pairs_;
    std::vector<SlotPair> axis_pairs_;
};

/// Of a spring with that frequency and damping ratio.
[[nodiscard]] Softness softness_of(JointSpring spring, float substep);
/// Of a joint that has no spring.
[[nodiscard]] Softness rigid_softness(float substep);

}  // namespace loam::physics
