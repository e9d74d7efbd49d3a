#pragma once

#include "body_table.hpp"
#include "collide/body_index.hpp"
#include "physics_state.hpp"

#include <mutex>

namespace loam::physics {

/// Answers for the colliders that the table holds, so that Colliders and movers see bodies too.
class BodyQueries final : public detail::BodyIndex {
public:
    /// What it needs besides the table.
    struct Context {
        const PhysicsState* state = nullptr;
        Tolerances tolerances{};
        int substeps = 0;
        std::uint64_t step = 0;  ///< The latest; see BodyRecord::started_in.
    };

    explicit BodyQueries(const BodyTable& table) : table_(table) {}

    void update(const Context& context);
    /// Both lists must last until `add_overlaps`.
    void offer_overlaps(std::span<const FixturePair> pairs, std::span<const BodyId> moved);
    /// The state's contacts have changed.
    void forget_contacts() const { contacts_are_stale_ = true; }

    [[nodiscard]] bool holds(Entity entity) const override;
    [[nodiscard]] bool holds_all_like(const World& world, Entity entity) const override;
    void each_in(const Hull& area, FunctionRef<void(Entity)> visit,
                 std::uint32_t mask) const override;
    [[nodiscard]] Nearest nearest(Vec2 point, float within, std::uint32_t mask,
                                  Colliders::Accept accept) const override;
    [[nodiscard]] std::optional<EntityHit> cast_ray(const Ray& ray,
                                                    Colliders::Accept accept) const override;
    void each_obstacle(const Collider& moving, Vec2 low, Vec2 high,
                       FunctionRef<void(const collide::Obstacle&)> visit) const override;
    [[nodiscard]] Vec2 motion_of(Entity ground, Vec2 point) const override;
    void add_overlaps(std::vector<Contact>& contacts) const override;
    [[nodiscard]] bool has_triggers() const override { return table_.triggers > 0; }
    void add_crossings(const detail::PlacedCollider& moving, Vec2 from, Vec2 to,
                       std::vector<Contact>& contacts) const override;
    [[nodiscard]] std::span<const Contact>
    with_solid_contacts(std::span<const Contact> others) const override;

    [[nodiscard]] float impulse_between(Entity first, Entity second) const;

    // These two are about all colliders, held or not.

    void each_overlapping(const Convex& area, FunctionRef<void(Entity)> visit,
                          std::uint32_t mask) const;
    [[nodiscard]] std::optional<EntityHit> cast_shape(const World& world, const Convex& shape,
                                                      Vec2 motion, std::uint32_t mask) const;

private:
    [[nodiscard]] bool is_held(FixtureId id) const {
        return table_.bodies[table_.fixtures[id].body].held;
    }
    /// `shape` is where the way starts, and `moving` has its entity, its body and its flags.
    void cross_triggers(const Convex& shape, Vec2 motion, const Fixture& moving, LayerFilter layers,
                        std::vector<Contact>& contacts) const;

    const BodyTable& table_;
    Context context_;
    mutable std::span<const FixturePair> overlapping_;
    mutable std::span<const BodyId> moved_;

    // Few games ask for all contacts, so they are listed on demand.
    mutable std::mutex contacts_mutex_;
    mutable std::vector<Contact> contacts_;
    mutable bool contacts_are_stale_ = true;
};

}  // namespace loam::physics
