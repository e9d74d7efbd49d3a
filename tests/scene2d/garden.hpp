#pragma once

#include <loam/sim/scene.hpp>

namespace loam::test {

/// A scene with all that scene2d has: sprites, layers, a camera, a clip, a tween, a light and
/// particles. It reads "walk.json", "hero.png" and "dust.particles".
void garden(Scene& scene);

}  // namespace loam::test
