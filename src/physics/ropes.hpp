#pragma once

// One constraint at a time, a pull takes many passes to travel along a chain, and so a heavy load
// stretches that like rubber. A rope is a run of hinges with no branch. Its equations are block
// tridiagonal, and are solved all at once.

#include "coloring.hpp"
#include "step.hpp"

#include <glm/mat2x2.hpp>

namespace loam::physics {

/// It holds nothing but memory from one step to the next.
class Ropes {
public:
    /// Takes over the point constraints of ropes. `pairs` go with `joints`, and it clears theirs.
    void find(const PhysicsStep& step, std::span<const ActiveJoint* const> joints,
              std::span<SlotPair> pairs);
    /// A taut link straightens so quickly that a substep would overshoot. This gives it just enough
    /// more inertia.
    void steady(std::span<Float4> masses, float substep) const;
    void run(SolverPass pass, const SolverView& view, float bias_rate);

private:
    /// One side of a hinge.
    struct Side {
        std::uint32_t slot = 0;
        Vec2 first_arm{};
        Vec2 arm{};
    };
    /// From the body before it to the one after it, which may be the joint's b to its a.
    struct Hinge {
        JointRecord* joint = nullptr;
        float sign = 1;
        Side before{};
        Side after{};
        Vec2 first_offset{};
        Vec2 impulse{};
        Vec2 error{};
        bool is_first = false;
        double give = 0;
        // The factors of the matrix, and the solution on its way.
        glm::dmat2 inverse{};
        glm::dmat2 coupling{};
        glm::dvec2 change{};
    };
    /// The hinges at a body. Only two are noted.
    struct Holds {
        std::uint32_t count = 0;
        std::array<std::uint32_t, 2> joints{};
    };

    void follow(std::span<const ActiveJoint* const> joints, std::span<SlotPair> pairs,
                std::uint32_t first, std::uint32_t from);
    void locate(const SolverView& view, bool moved);
    void factorize(const SolverView& view);
    void correct(const SolverView& view, float bias_rate);

    std::vector<Holds> holds_;  // By slot.
    std::vector<Hinge> hinges_;
    std::vector<std::uint32_t> path_;
};

}  // namespace loam::physics
