#pragma once

#include <loam/collide/collisions.hpp>

#include <cmath>
#include <vector>

namespace loam::detail {

struct PlacedCollider {
    static constexpr std::string_view saved_name = "loam::PlacedCollider";

    Entity entity{};
    Hull hull{};
    std::uint32_t layer = 0;
    std::uint32_t mask = 0;
    bool trigger = false;
    bool one_way = false;
};

/// What a sweep needs to know of a collider's Transform.
struct Footing {
    Entity entity{};
    Vec2 position{};
    std::uint32_t teleports = 0;
    Entity parent{};
};

/// They are saved but not hashed, since they only repeat Transforms that were.
struct Footings {
    static constexpr std::string_view saved_name = "loam::Footings";

    std::vector<Footing> all;  ///< By entity.
};

void describe(Describer& describer, Footings& footings);

/// Systems move and destroy entities after contacts are found. A hash that a restore rebuilt from
/// Transforms would answer differently than the one it replaces, so the places are state.
struct CollisionState {
    static constexpr std::string_view saved_name = "loam::CollisionState";
    static constexpr std::string_view first_saved_name = "loam::detail::CollisionState";

    float cell_size = 0;
    std::vector<PlacedCollider> placed{};  ///< By entity.
    std::vector<Contact> contacts{};
    Footings footings{};  ///< Of `placed`.

    [[nodiscard]] std::string_view flaw() const {
        return cell_size >= 0 && std::isfinite(cell_size) ? "" : "cell_size must be 0 or more";
    }
};

/// What contacts are sorted by.
[[nodiscard]] inline std::pair<Entity, Entity> pair_of(const Contact& contact) {
    return {contact.a, contact.b};
}

/// Sorts them, and leaves the deepest of each pair of entities.
void keep_one_of_each_pair(std::vector<Contact>& contacts);

/// Whether the two met only on their way, and were apart again when the step ended.
[[nodiscard]] inline bool is_crossing(const Contact& contact) {
    return contact.depth == 0;
}

}  // namespace loam::detail
