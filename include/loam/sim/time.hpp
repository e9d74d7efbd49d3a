#pragma once

#include <loam/ecs/schedule.hpp>

namespace loam {

/// The clocks, as a resource. Ticks always go on; pause, slow motion and hit-stop decide in which
/// of them the game takes a step. Systems run once a step, or with `.unscaled()` once a tick. A new
/// scene starts at normal speed.
struct Time {
    /// The seconds in one step, whatever the scale.
    static constexpr float dt = 1.0F / ticks_per_second;
    static constexpr float max_scale = 64;

    std::uint64_t tick = 0;  ///< How many ticks have been completed, in all scenes.
    std::uint64_t step = 0;  ///< How many steps have been completed in this scene.

    // These three take effect from the next tick on.
    bool paused = false;
    float scale = 1;   ///< Steps a tick: 0.25 is slow motion, and 4 fast-forward.
    int hit_stop = 0;  ///< The game stands still for this many ticks.

    float progress = 0;  ///< How far the next step has come, from 0 to 1.

    [[nodiscard]] double seconds() const { return static_cast<double>(step) / ticks_per_second; }
    [[nodiscard]] double unscaled_seconds() const {
        return static_cast<double>(tick) / ticks_per_second;
    }
};

}  // namespace loam
