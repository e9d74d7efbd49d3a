#pragma once

// A level's layers as entities.

#include "map_objects.hpp"
#include "reload/baselines.hpp"

namespace loam::detail {

/// With the component that the layer becomes.
[[nodiscard]] LayerBaseline baseline_of(const LevelPlan& plan, const MapLayer& layer);
/// The hash of that component.
[[nodiscard]] std::uint64_t fingerprint_of(const LevelPlan& plan, const MapLayer& layer);

/// It passes over a layer of objects.
void spawn_layer(const LevelPlan& plan, const MapLayer& layer, World& world, Entity root);

}  // namespace loam::detail
