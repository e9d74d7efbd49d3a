#include "scenes/scenes.hpp"
#include "stage.hpp"
#include "tools.hpp"

namespace playground {
namespace {

/// The rainbow's colour at a place from 0 to 1.
Color rainbow_at(float place) {
    const float along = place * static_cast<float>(palette::rainbow.size() - 1);
    const auto stripe = std::min(static_cast<std::size_t>(along), palette::rainbow.size() - 2);
    return lerp(palette::rainbow[stripe], palette::rainbow[stripe + 1],
                along - static_cast<float>(stripe));
}

}  // namespace

void pyramid(Scene& scene) {
    constexpr int base = 16;
    constexpr float side = 30;
    set_stage(scene);
    spawn_ground(scene, {{-700, floor_y}, {700, floor_y}});
    scene.spawn(Transform{{-540, floor_y - 34}, -0.36F}, Cannon{.speed = 1250, .caliber = 22});

    const Vec2 apex{110, floor_y - (base - 0.5F) * side};
    for (int row = 0; row < base; ++row) {
        const Look look{rainbow_at(static_cast<float>(row) / (base - 1)), Pattern::tile};
        for (int column = 0; column <= row; ++column)
            scene.spawn(Transform{apex + IVec2{2 * column - row, row} * Vec2{side / 2 + 1, side}},
                        Collider{.size = Vec2(side)}, RigidBody{}, look);
    }
}

}  // namespace playground
