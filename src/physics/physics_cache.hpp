#pragma once

#include "body_queries.hpp"
#include "candidates.hpp"
#include "continuous.hpp"
#include "islands.hpp"
#include "solver.hpp"
#include "write_back.hpp"

#include <loam/ecs/events.hpp>

namespace loam::detail {

/// All of the module that is not state. It lasts as long as the scene, also through a restore,
/// after which it compares itself with the world. So a rollback rebuilds little, and allocates
/// nothing.
class PhysicsCache {
public:
    /// Compares everything with a world that has just been set up or restored.
    void read_all(const World& world);
    /// Takes in what has changed in the world. It writes no state.
    void follow(World& world);
    /// The same, and readies the overlaps that `queries` gives.
    void follow_for_contacts(World& world);
    /// Moves the bodies on by Time::dt, and sends the events.
    void step(World& world, EventReader<Explosion> explosions, JobPool* jobs);
    /// Right after a step, it has that step's contacts.
    [[nodiscard]] const physics::NarrowPhase& narrow_phase() const { return narrow_phase_; }

    physics::BodyTable table;
    physics::JointTable joints;
    physics::BodyQueries queries{table};
    /// Rubble's: it adds to the loads of the bodies that move in a step, as areas do.
    void (*medium)(const physics::PhysicsStep& step) = nullptr;

private:
    void read(const World& world, bool all);
    void find_contacts(const physics::PhysicsStep& step);
    void move_bodies(const physics::PhysicsStep& step, const physics::WriteBack& components);
    [[nodiscard]] float angle_after(const physics::PhysicsStep& step, std::uint32_t slot) const;
    bool move_body(const physics::PhysicsStep& step, std::uint32_t slot, Vec2 heading);
    void measure_joints(const physics::PhysicsStep& step, const physics::WriteBack& components);
    void send_events(World& world);

    Physics settings_;
    physics::Complaints complaints_;
    physics::Islands islands_;
    physics::Candidates candidates_;
    physics::NarrowPhase narrow_phase_;
    physics::Solver solver_;
    physics::ContinuousCollision continuous_;
    physics::Crew crew_;
    physics::ContactNews news_;
    std::vector<JointBroke> breaks_;
    std::vector<Vec2> headings_;         // By slot.
    std::vector<std::uint8_t> escaped_;  // By slot, whether it has left its fat bounds.
    std::uint64_t steps_ = 0;
};

/// Null until the scene has started.
[[nodiscard]] PhysicsCache* cache_of(const World& world);

}  // namespace loam::detail
