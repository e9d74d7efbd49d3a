#pragma once

// Blueprints of what a scene holds now.

#include <loam/ecs/detail/blueprint.hpp>
#include <loam/sim/scene.hpp>

#include <cstdint>
#include <span>
#include <vector>

namespace loam::detail {

/// Of the entities, the resources and the systems' fields, without bulk.
[[nodiscard]] Blueprint capture_scene(const Scene& scene);
/// For a merge. `order` is that in which the entities' indices were handed out. It has all bulk,
/// except that of a resource whose hash is among `known_bulk`.
[[nodiscard]] Blueprint capture_scene(const Scene& scene, std::span<const std::uint32_t> order,
                                      std::span<const std::uint64_t> known_bulk);
/// For `known_bulk`.
[[nodiscard]] std::vector<std::uint64_t> bulk_hashes_of(const Blueprint& blueprint);

/// Its resources are the default values of all types that the world has met.
[[nodiscard]] Blueprint capture_defaults(const World& world);

}  // namespace loam::detail
