#pragma once

// The systems that SandWorld adds for bodies.

#include <loam/ecs/query.hpp>
#include <loam/ecs/transform.hpp>
#include <loam/sand/sand_body.hpp>

namespace loam {
class World;
}

namespace loam::detail {

/// Where a body's cells are. It is a component of its own, so that a game can assign a new SandBody
/// without losing track of them.
struct SandFootprint {
    static constexpr std::string_view saved_name = "loam::SandFootprint";
    static constexpr std::string_view first_saved_name = "loam::detail::SandFootprint";

    std::optional<SandCluster> cluster{};
    std::uint32_t teleports_seen = 0;
    /// The Sand's tick when the cells were placed. A Sand that is younger is another one.
    std::uint64_t placed_at = 0;
    bool refused = false;  ///< The log has said what is wrong with its material.
};

void drive_walkers(Query<SandWalker, SandBody> walkers, const Sand& sand);
void move_bodies(World& world, Sand& sand);
/// Moves one that has its cells as far as it gets, and returns where that is.
[[nodiscard]] Vec2 shove_body(Sand& sand, SandBody& body, SandFootprint& footprint, Vec2 goal);
void erase_body(OnRemoved<SandFootprint, With<SandBody>> footprint, Sand& sand);

}  // namespace loam::detail
