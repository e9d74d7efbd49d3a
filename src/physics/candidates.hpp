#pragma once

#include "joint_table.hpp"

namespace loam::physics {

/// Those of the broad phase's pairs that need a look, in its order. They are sifted again only when
/// something has changed, so pairs that sleep cost nothing.
class Candidates {
public:
    /// `activity` must grow whenever a body gets or loses a slot.
    void update(const BodyTable& table, const JointTable& joints, std::uint64_t activity);

    /// For the solver. One of the two is dynamic, and one has a slot.
    [[nodiscard]] std::span<const FixturePair> solid() const { return solid_.all(); }
    /// Those that only overlap; see BodyIndex::add_overlaps.
    [[nodiscard]] std::span<const FixturePair> overlapping() const { return overlapping_.all(); }

private:
    struct List {
        std::vector<FixturePair> settled;
        std::vector<FixturePair> moving;
        std::vector<FixturePair> merged;

        [[nodiscard]] std::span<const FixturePair> all() const {
            return moving.empty() ? settled : merged;
        }
    };

    /// Null if the pair needs no look.
    [[nodiscard]] List* list_for(const BodyTable& table, const JointTable& joints,
                                 FixturePair pair);

    List solid_;
    List overlapping_;
    std::uint64_t whole_revision_ = 0;
    std::uint64_t settled_revision_ = 0;
    std::uint64_t moving_revision_ = 0;
};

}  // namespace loam::physics
