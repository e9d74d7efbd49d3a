#include "signal.hpp"

namespace loam::detail {
namespace {

/// Slow enough that the gain does not follow the waves of a bass note.
constexpr float release_seconds = 0.25F;

float highest_safe_gain(const MixBlock& block) {
    StereoFrame peak{1, 1};
    for (const StereoFrame frame : block) peak = glm::max(peak, glm::abs(frame));
    return 1 / std::max(peak.x, peak.y);
}

}  // namespace

void Limiter::apply(MixBlock& block, const MixBlock& next, float block_seconds) {
    // Both ends of the slide are safe for this block, so all of it is.
    const float from = std::min(gain_, highest_safe_gain(block));
    gain_ = std::min({from * (1 + block_seconds / release_seconds), highest_safe_gain(block),
                      highest_safe_gain(next)});
    for (int frame = 0; frame < block_frames; ++frame)
        block[frame] *= lerp(from, gain_, part_of_block(frame));
}

}  // namespace loam::detail
