#pragma once

// Making signals, and measuring what a mixer makes of them.

#include "support/results.hpp"

#include <loam/audio/mixer.hpp>

#include <cmath>
#include <numbers>

namespace loam::test {

inline constexpr int rate = 48'000;
using Samples = std::vector<float>;

inline Sound constant(float level, int frames = rate) {
    return Sound::of(Samples(frames, level), rate);
}

inline double sine_at(double hertz, std::size_t frame, int sample_rate = rate) {
    return std::sin(2 * std::numbers::pi * hertz * static_cast<double>(frame) / sample_rate);
}

inline Sound sine(double hertz, double level, int frames, int sample_rate = rate) {
    Samples samples(frames);
    for (std::size_t frame = 0; frame < samples.size(); ++frame)
        samples[frame] = static_cast<float>(level * sine_at(hertz, frame, sample_rate));
    return Sound::of(std::move(samples), sample_rate);
}

inline Music as_music(const Sound& sound) {
    return must(decode_music(must(encode_ogg(sound)), "test.ogg"));
}

inline Sound decoded(const Music& music) {
    return must(decode_sound(*music.file, music.source));
}

struct Recording {
    Samples left;
    Samples right;
};

/// As a game and a device would: an update, a buffer, and so on.
inline Recording record(Mixer& mixer, int frames, int buffer_frames = 480) {
    Recording recording;
    for (; frames > 0; frames -= buffer_frames) {
        Samples buffer(std::size_t{2} * std::min(frames, buffer_frames));
        mixer.update();
        mixer.render(buffer);
        for (std::size_t index = 0; index < buffer.size(); ++index)
            (index % 2 == 0 ? recording.left : recording.right).push_back(buffer[index]);
    }
    return recording;
}

/// The left and right level once the latest changes have taken effect.
inline Vec2 settled(Mixer& mixer, int frames = 1000) {
    const Recording recording = record(mixer, frames);
    return {recording.left.back(), recording.right.back()};
}

/// The amplitude of one frequency. The stretch should hold a whole number of its waves.
inline double strength_of(double hertz, std::span<const float> samples) {
    double in_phase = 0;
    double across = 0;
    for (std::size_t frame = 0; frame < samples.size(); ++frame) {
        const double angle = 2 * std::numbers::pi * hertz * static_cast<double>(frame) / rate;
        in_phase += samples[frame] * std::sin(angle);
        across += samples[frame] * std::cos(angle);
    }
    return 2 * std::hypot(in_phase, across) / static_cast<double>(samples.size());
}

inline float largest_step(const Samples& samples) {
    float largest = 0;
    for (std::size_t frame = 1; frame < samples.size(); ++frame)
        largest = std::max(largest, std::abs(samples[frame] - samples[frame - 1]));
    return largest;
}

}  // namespace loam::test
