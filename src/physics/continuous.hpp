#pragma once

// Keeps fast bodies from passing through things. Such a body ends its step where it first touches,
// with all of its velocity, and the next step's contact then stops it.

#include "grid_outline.hpp"
#include "step.hpp"
#include "time_of_impact.hpp"

namespace loam::physics {

/// It holds nothing but memory from one step to the next.
class ContinuousCollision {
public:
    /// What a body gets to make of its shift.
    struct Stop {
        float time = 1;
        Vec2 carried{};  ///< By what it struck, after that.
        /// Toward a wall that its contact has failed to keep its center from, or zero. It loses its
        /// spin and its velocity that way, or it would stick there with both.
        Vec2 jammed{};
        float kept_speed = 0;  ///< That way, which is the wall's own.
    };

    /// Before solving: visits each sleeper that a fast kinematic body or platform may sweep over.
    static void each_in_the_way(const PhysicsStep& step, FunctionRef<void(BodyRecord&)> visit);
    /// Call it while the bodies are still where the step began. `shifts` are the solver's.
    void sweep(const PhysicsStep& step, std::span<const Float4> shifts);
    [[nodiscard]] const Stop& stop_of(std::uint32_t slot) const { return stops_[slot]; }

private:
    struct FastBody {
        std::uint32_t slot = 0;
        Aabb swept{};
    };

    [[nodiscard]] bool measure_travels(const PhysicsStep& step);
    void stop(std::uint32_t slot, const Stop& when);
    [[nodiscard]] Passage passage_of(const BodyRecord& body, const Fixture& fixture) const;
    void sweep_fixtures(const PhysicsStep& step, FixtureId id, FixtureId other);
    void sweep_slow_ones(const PhysicsStep& step, const FastBody& fast, float drift);
    void sweep_with_wall(const PhysicsStep& step, const FastBody& wall, float drift);
    void sweep_fast_pairs(const PhysicsStep& step);
    void sweep_cells(const PhysicsStep& step, const SolidGrid& grid, FixtureId id);

    std::span<const Float4> shifts_;
    std::vector<Stop> stops_;
    std::vector<float> travels_;  // By slot. It is below 0 for a fast body.
    std::vector<FastBody> fast_;
    SpatialHash swept_;
    GridOutline outline_;
};

}  // namespace loam::physics
