#pragma once

// The small parts that the mixer's signal path is made of.

#include <loam/core/math.hpp>

#include <algorithm>
#include <array>
#include <atomic>

namespace loam::detail {

/// Left in x, right in y.
using StereoFrame = Vec2;

/// The mixer works in blocks of its own, 2.7 ms at 48 kHz, whatever lengths the device asks for.
/// Controls are read once a block, and gains slide across it, so that no change clicks.
inline constexpr int block_frames = 128;
using MixBlock = std::array<StereoFrame, block_frames>;

/// How far into a slide across its block a frame is.
[[nodiscard]] constexpr float part_of_block(int frame) {
    return static_cast<float>(frame) / block_frames;
}

/// A level that one thread sets and the device's thread moves toward, in a straight line.
class Fader {
public:
    /// Only while the device's thread does not look.
    void reset(float level) {
        level_ = level;
        followed_ = {level, 0};
        goal_.store(followed_, std::memory_order_relaxed);
    }

    void set(float level, float seconds) {
        goal_.store({level, seconds}, std::memory_order_relaxed);
    }
    [[nodiscard]] float goal() const { return goal_.load(std::memory_order_relaxed).level; }

    // For the device's thread

    [[nodiscard]] float level() const { return level_; }

    void advance(float seconds) {
        if (const Goal goal = goal_.load(std::memory_order_relaxed); goal != followed_) {
            followed_ = goal;
            seconds_left_ = goal.seconds;
        }
        level_ = seconds_left_ > seconds ? lerp(level_, followed_.level, seconds / seconds_left_)
                                         : followed_.level;
        seconds_left_ = std::max(seconds_left_ - seconds, 0.0F);
    }

private:
    // One word, so that a level is never seen with the seconds of another.
    struct alignas(8) Goal {
        float level;
        float seconds;

        friend bool operator==(Goal, Goal) = default;
    };
    static_assert(std::atomic<Goal>::is_always_lock_free);

    std::atomic<Goal> goal_{Goal{1, 0}};
    Goal followed_{1, 0};
    float level_ = 1;
    float seconds_left_ = 0;
};

/// Keeps a signal within full scale by turning it down just before a peak, rather than by cutting
/// the peak off. A signal that is within it already passes bit for bit.
class Limiter {
public:
    /// `next` is the block that will follow `block`.
    void apply(MixBlock& block, const MixBlock& next, float block_seconds);

private:
    float gain_ = 1;
};

}  // namespace loam::detail
