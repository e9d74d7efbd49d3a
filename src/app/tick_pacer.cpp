#include <loam/app/tick_pacer.hpp>
#include <loam/core/assert.hpp>

#include <algorithm>
#include <utility>

namespace loam {

int TickPacer::advance(double seconds) {
    if (!paused_ && seconds > 0)
        owed_ += std::min(seconds, longest_frame_seconds) * speed_ * ticks_per_second_;
    // Without the slack, rounding could leave a frame of exactly one tick's length without its
    // tick.
    const int due = static_cast<int>(owed_ + 1e-9);
    owed_ -= due;
    return due + std::exchange(steps_, 0);
}

float TickPacer::alpha() const {
    return paused_ ? 1 : static_cast<float>(std::max(owed_, 0.0));
}

void TickPacer::set_speed(double speed) {
    require(speed >= 0 && speed <= highest_speed, "the speed goes from 0 to 1,000, not {}", speed);
    speed_ = speed;
}

}  // namespace loam
