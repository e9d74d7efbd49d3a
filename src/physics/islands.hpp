#pragma once

// Who sleeps. Bodies that touch or are joined form an island, which falls asleep and wakes as one.

#include "narrow_phase.hpp"

namespace loam::physics {

class Islands {
public:
    [[nodiscard]] const ActiveBodies& active() const { return active_; }
    /// Those with a dynamic body that is awake, by entity.
    [[nodiscard]] std::span<const ActiveJoint> active_joints() const { return joints_; }

    /// At the start of a step: has every island woken whose bodies or surroundings have changed.
    void review(const PhysicsStep& step);
    /// Has the body's island woken, if it sleeps.
    void wake(const BodyRecord& body);
    /// Wakes those, and all that are joined to something that moves. Then it gives out the slots.
    void update(const PhysicsStep& step);
    /// At the end of a step: puts each island to sleep whose bodies have all rested for long
    /// enough.
    void put_to_sleep(const PhysicsStep& step, const NarrowPhase& contacts);
    /// The bodies of those.
    [[nodiscard]] std::span<const BodyId> fallen_asleep() const { return fallen_asleep_; }

private:
    /// A copy of a Sleeper's first fields.
    struct Bed {
        Entity entity{};
        std::uint32_t island = 0;
    };

    [[nodiscard]] std::uint32_t island_of(Entity entity) const {
        return entity.index < beds_.size() && beds_[entity.index].entity == entity
                   ? beds_[entity.index].island
                   : 0;
    }
    void set_bed(Entity entity, std::uint32_t island);
    void read_all(const PhysicsStep& step);
    void check(const PhysicsStep& step, Entity entity);
    void check_cells(const PhysicsStep& step);
    void update_activity(const PhysicsStep& step, Entity entity);
    void wake_islands(const PhysicsStep& step);
    void give_slots(const PhysicsStep& step);
    void list_joints(const PhysicsStep& step);
    [[nodiscard]] std::uint32_t root_of(std::uint32_t slot);
    void link(std::uint32_t a, std::uint32_t b);
    void store_sleepers(const PhysicsStep& step);

    std::vector<Bed> beds_;              // By entity.
    std::vector<std::uint64_t> moving_;  // A bit for each entity.
    ActiveBodies active_;
    std::vector<ActiveJoint> joints_;
    std::vector<BodyId> fallen_asleep_;
    std::vector<std::uint32_t> on_cells_;  // Places among the sleepers.
    bool slots_are_stale_ = false;
    bool on_cells_is_stale_ = false;
    std::uint64_t table_revision_ = 0;
    std::uint64_t joints_revision_ = 0;

    // Kept for their memory.
    std::vector<std::uint32_t> waking_;
    std::vector<Entity> suspects_;
    std::vector<std::uint32_t>
        parents_;  // By slot, for union-find. Slot 0 is all that stays awake.
    std::vector<std::uint32_t> new_islands_;
    std::vector<ContactState> roused_;
    std::vector<ContactState> merged_;
};

}  // namespace loam::physics
