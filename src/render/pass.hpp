#pragma once

#include "layer_table.hpp"

#include <loam/gfx/camera.hpp>

#include <bitset>
#include <vector>

namespace loam {
class Assets;
}

namespace loam::detail {

class PreviousTick;

/// One camera's share of a frame.
struct Pass {
    const Camera* camera = nullptr;  ///< It points into the world, so it lasts until `present`.
    Entity entity;
    CameraView view;
    std::bitset<Layers::limit + 1> shown;  ///< By rank.
};

/// A frame's cameras in the order in which they draw: those with targets, then those on the window.
class Passes {
public:
    void update(const World& world, const PreviousTick& previous_tick, float alpha, Surface window,
                LocalPlayers players, const Assets& assets, LayerTable& layers);

    [[nodiscard]] const std::vector<Pass>& all() const { return passes_; }
    [[nodiscard]] const Pass& main() const { return passes_[main_]; }

private:
    Camera default_camera_;
    std::vector<Pass> passes_{Pass{&default_camera_}};
    std::size_t main_ = 0;
};

}  // namespace loam::detail
