#pragma once

#include "playthrough.hpp"

namespace loam::detail {

/// Looks after the asset cache between frames: background loading, unloading and hot reload.
class AssetKeeper {
public:
    /// `seconds` is the time since the last frame, and none when headless.
    void before_frame(Assets& assets, Playthrough& playthrough, std::optional<double> seconds);
    /// Answers a scene that waits with a Preloading.
    static void before_tick(Assets& assets, Playthrough& playthrough, InputFrame& input);

private:
    double since_last_look_ = 0;
};

}  // namespace loam::detail
