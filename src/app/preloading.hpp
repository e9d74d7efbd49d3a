#pragma once

// App ends a scene's wait for its assets by an edit, so that a replay has the same tick.

#include <loam/assets/assets.hpp>
#include <loam/ecs/world.hpp>
#include <loam/sim/edits.hpp>
#include <loam/sim/peers.hpp>

namespace loam::detail {

[[nodiscard]] inline bool is_preloading(const World& world) {
    const auto* const preloading = world.find_resource<Preloading>();
    return preloading != nullptr && !preloading->done;
}

[[nodiscard]] inline SetField end_of_preloading() {
    return {{}, type_of<Preloading>().name, "done", "true"};
}

/// The first machine to finish then ends the wait for all.
inline void allow_end_of_preloading(Peers& peers) {
    peers.allows_edit = [allows = std::move(peers.allows_edit)](int player, AnyRef edit) {
        const auto* const set = edit.find<SetField>();
        return (set != nullptr && *set == end_of_preloading()) || (allows && allows(player, edit));
    };
}

}  // namespace loam::detail
