#pragma once

#include "physics_cache.hpp"

#include <memory>

namespace loam::physics {

/// Offers the lines of shapes, contacts and joints to the developer tools.
void add_overlays(Scene& scene, const std::shared_ptr<const detail::PhysicsCache>& cache);

}  // namespace loam::physics
