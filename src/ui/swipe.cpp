#include "swipe.hpp"

#include <cmath>

namespace loam::detail {
namespace {

constexpr float least_speed = 60;
/// The speed is a mean over about this long, since touch events and frames do not keep in step.
constexpr float memory_seconds = 0.04F;
constexpr float coasting_seconds = 0.35F;

}  // namespace

void Swipe::grab(std::weak_ptr<Node> scroller) {
    *this = {};
    scroller_ = std::move(scroller);
    held_ = true;
}

void Swipe::pull(float points) {
    if (const auto scroller = scroller_.lock()) scroller->scroll_by(points);
    pulled_ += points;
}

bool Swipe::stop() {
    return !held_ && !std::exchange(scroller_, {}).expired() && std::abs(speed_) >= least_speed;
}

void Swipe::update(float seconds) {
    const std::shared_ptr<Node> scroller = scroller_.lock();
    if (!scroller || seconds <= 0) return;
    if (held_) {
        const float latest = std::exchange(pulled_, 0.0F) / seconds;
        speed_ = lerp(latest, speed_, std::exp(-seconds / memory_seconds));
    } else if (std::abs(speed_) >= least_speed && scroller->scroll_by(speed_ * seconds)) {
        speed_ *= std::exp(-seconds / coasting_seconds);
    } else {
        scroller_.reset();
    }
}

}  // namespace loam::detail
