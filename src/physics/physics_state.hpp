#pragma once

// All of the module's state that is not in a component. Everything else is a cache.

#include "broad_phase.hpp"

#include <loam/collide/collisions.hpp>

#include <array>
#include <vector>

namespace loam::physics {

/// The bits of ContactState::flags.
namespace contact_flags {
inline constexpr std::uint32_t touching = 1;    ///< Not merely near.
inline constexpr std::uint32_t with_cells = 2;  ///< `b` is a grid's entity, which may be none.
inline constexpr std::uint32_t passing = 4;     ///< It goes through a one-way platform.
}  // namespace contact_flags

/// What the next step needs to know of a contact between two convex pieces.
struct ContactState {
    static constexpr std::string_view saved_name = "loam::ContactState";

    Entity a{};
    Entity b{};
    std::uint32_t piece_a = 0;
    std::uint32_t piece_b = 0;
    std::uint32_t flags = 0;
    /// Of one substep: along the normal at each point, along the tangent, and against rolling.
    std::array<float, 4> impulses{};
    Vec2 normal{};
    float depth = 0;
    std::uint32_t island = 0;  ///< While it sleeps.

    /// Contacts with cells come last.
    [[nodiscard]] PairKey key() const {
        const std::uint64_t last = (flags & contact_flags::with_cells) != 0 ? 1ULL << 63 : 0;
        return {last | PairKey::join(a.index, b.index), PairKey::join(piece_a, piece_b)};
    }
    [[nodiscard]] bool touches() const { return (flags & contact_flags::touching) != 0; }
    [[nodiscard]] Contact contact() const { return {a, b, normal, depth}; }
};

/// A body of a sleeping island.
struct Sleeper {
    static constexpr std::string_view saved_name = "loam::Sleeper";

    Entity entity{};
    std::uint32_t island = 0;
    bool rests_on_cells = false;
    /// A hash of the body, its joints and the walls that it touches, as they were when it fell
    /// asleep. It wakes once that is out of date, whatever the cause.
    std::uint64_t signature = 0;
    std::uint64_t cells = 0;  ///< Likewise of the cells around it, or 0 if it is in no grid.
};

struct PhysicsState {
    static constexpr std::string_view saved_name = "loam::PhysicsState";

    std::vector<ContactState> contacts{};           ///< Of bodies that are awake, by key.
    std::vector<ContactState> sleeping_contacts{};  ///< In the order in which they fell asleep.
    std::vector<Sleeper> sleepers{};                ///< By island, and then by entity.
    std::uint32_t last_island = 0;
    std::uint64_t settings = 0;  ///< A hash of the Physics under which they fell asleep.
};

}  // namespace loam::physics
