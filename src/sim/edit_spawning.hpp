#pragma once

// The edits that make entities. Each returns those that it made, or leaves none.

#include <loam/sim/edits.hpp>
#include <loam/sim/scene.hpp>

namespace loam::detail {

/// Fails for a component whose module the scene does not use, since that would end the game.
[[nodiscard]] Result<> check_module_of(const TypeInfo& type, const Scene& scene);

[[nodiscard]] Result<std::vector<Entity>> spawn_by_edit(Scene& scene, const SpawnPrefab& edit);
[[nodiscard]] Result<std::vector<Entity>> spawn_by_edit(Scene& scene, const SpawnCopies& edit);

}  // namespace loam::detail
