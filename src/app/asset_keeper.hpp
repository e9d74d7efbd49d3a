#pragma once

#include "playthrough.hpp"

namespace loam::detail {

/// Looks after the asset cache between frames: background loading, unloading and hot reload.
class AssetKeeper {
public:
    /// `seconds` is the time since the last frame, and none when headless.
    [[nodiscard]] Result<> before_frame(Assets& assets, Playthrough& playthrough,
                                        InputFrame& next_input, std::optional<double> seconds);

private:
    double since_last_look_ = 0;
};

}  // namespace loam::detail
