#include "loading_scene.hpp"

#include "assets.hpp"

#include <loam/assets/assets.hpp>
#include <loam/sim/scene.hpp>

void loading_scene(loam::Scene& scene) {
    const auto& cache = scene.service<const loam::Assets>();
    cache.preload(assets::cave);
    cache.preload(assets::land);
    cache.preload(assets::swamp);
}
