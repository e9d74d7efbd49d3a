#include "voice_slot.hpp"

#include <loam/core/trig.hpp>

#include <cmath>
#include <numeric>

namespace loam::detail {
namespace {

/// Between the middle two of four frames, on a Catmull-Rom spline; at 0 exactly the second.
StereoFrame interpolate(const StereoFrame* frames, float t) {
    const auto [a, b, c, d] = std::array{frames[0], frames[1], frames[2], frames[3]};
    const StereoFrame cubic = 3.0F * (b - c) + d - a;
    const StereoFrame square = 2.0F * a - 5.0F * b + 4.0F * c - d;
    return b + 0.5F * t * (c - a + t * (square + t * cubic));
}

StereoFrame as_stereo(const float* samples, int channels) {
    if (channels <= 2) return {samples[0], samples[channels - 1]};
    // File formats disagree on which channel is where, so surround sound plays as its average.
    return StereoFrame(std::accumulate(samples, samples + channels, 0.0F) /
                       static_cast<float>(channels));
}

}  // namespace

void VoiceSlot::start(SampleBuffer buffer, Bus bus) {
    buffer_ = buffer;
    bus_ = bus;
    frame_ = 0;
    fraction_ = 0;
    phase_ = Phase::waiting;
}

void VoiceSlot::cancel() {
    Phase expected = Phase::waiting;
    phase_.compare_exchange_strong(expected, Phase::idle);
}

void VoiceSlot::mix_into(MixBlock& block, MixContext& context) {
    Phase phase = phase_;
    if (phase == Phase::idle) return;
    if (phase == Phase::waiting) {
        if (!phase_.compare_exchange_strong(phase, Phase::sounding)) return;
        gains_ = gains(context);
    }

    volume.advance(context.block_seconds());
    presence.advance(context.block_seconds());
    const StereoFrame from = gains_;
    gains_ = gains(context);
    resample_into(block, context, from, gains_);
    if (frame_ >= end || (presence.goal() == 0 && presence.level() == 0)) phase_ = Phase::idle;
}

StereoFrame VoiceSlot::gains(const MixContext& context) const {
    // Both curves keep the power constant: across the speakers, and through a cross-fade.
    const float side = pan;
    const StereoFrame sides{std::sqrt(1 - side), std::sqrt(1 + side)};
    const float faded = presence.level() < 1 ? sin(presence.level() * pi / 2) : 1;
    return sides * (faded * volume.level() * nearness * context.bus_gains[static_cast<int>(bus_)]);
}

void VoiceSlot::resample_into(MixBlock& block, MixContext& context, StereoFrame from,
                              StereoFrame to) {
    const double speed = double{pitch} * buffer_.rate / context.rate;
    const auto step =
        static_cast<std::uint64_t>(std::min(speed, double{MixContext::max_step}) * 0x1p32);
    const std::uint64_t travel = fraction_ + step * block_frames;
    const auto whole_frames = static_cast<std::int64_t>(travel >> 32);

    // The spline looks one frame back and two ahead.
    const auto window = std::span(context.window).first(static_cast<std::size_t>(whole_frames) + 4);
    if (frame_ - 1 + std::ssize(window) > available) return;
    fill(window, frame_ - 1);

    std::uint64_t place = fraction_;
    for (int frame = 0; frame < block_frames; ++frame, place += step) {
        const float between = static_cast<float>(static_cast<std::uint32_t>(place)) * 0x1p-32F;
        block[frame] += interpolate(&window[static_cast<std::size_t>(place >> 32)], between) *
                        lerp(from, to, part_of_block(frame));
    }
    frame_ += whole_frames;
    fraction_ = static_cast<std::uint32_t>(travel);
    finished_with = frame_ - 1;
}

void VoiceSlot::fill(std::span<StereoFrame> window, std::int64_t first) const {
    const std::int64_t length = std::ssize(buffer_.samples) / buffer_.channels;
    const std::int64_t last = std::min(first + std::ssize(window), end.load());
    std::ranges::fill(window, StereoFrame{});
    std::int64_t frame = std::max<std::int64_t>(first, 0);
    for (std::int64_t on_reel = frame % length; frame < last; ++frame) {
        window[static_cast<std::size_t>(frame - first)] =
            as_stereo(buffer_.samples.data() + on_reel * buffer_.channels, buffer_.channels);
        if (++on_reel == length) on_reel = 0;
    }
}

}  // namespace loam::detail
