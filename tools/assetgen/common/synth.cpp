#include "common/synth.hpp"

#include <loam/core/random.hpp>

#include <algorithm>
#include <array>
#include <cmath>
#include <complex>
#include <numbers>

namespace assetgen {
namespace {

using std::numbers::pi;

std::size_t frames_in(double seconds) {
    return static_cast<std::size_t>(std::lround(seconds * rate));
}

/// From 0 to 1 with no corner at either end, and 1 from there on.
double swell(std::size_t frame, std::size_t frames) {
    if (frame >= frames) return 1;
    return 0.5 - 0.5 * std::cos(pi * static_cast<double>(frame) / static_cast<double>(frames));
}

}  // namespace

Instrument kalimba() {
    return {{{1, 1, 0.5}, {2, 0.16, 0.25}, {3, 0.05, 0.12}, {5.9, 0.06, 0.03}}};
}

Instrument woodblock() {
    return {{{1, 1, 0.03}, {2.3, 0.5, 0.016}, {4.1, 0.2, 0.008}}, 0.0015};
}

double hertz_of(std::string_view name) {
    constexpr std::array semitones_from_a{0, 2, -9, -7, -5, -4, -2};
    return 440 * std::exp2(semitones_from_a.at(name.at(0) - 'A') / 12.0 + (name.at(1) - '4'));
}

Tape::Tape(double seconds, bool loops) : frames_(frames_in(seconds)), loops_(loops) {}

Tape Tape::loop(double seconds) {
    return {seconds, true};
}

Tape Tape::effect(double seconds) {
    return {seconds, false};
}

void Tape::add(std::size_t index, double sample, double pan) {
    if (index >= frames_.size() && !loops_) return;
    Frame& frame = frames_[index % frames_.size()];
    frame.left += static_cast<float>(sample * (1 - pan));
    frame.right += static_cast<float>(sample * (1 + pan));
}

void Tape::play(const Instrument& instrument, const Note& note) {
    constexpr double decays_to_silence = 9;
    const std::size_t start = frames_in(note.start);
    const std::size_t attack = frames_in(instrument.attack);
    for (const Partial& partial : instrument.partials) {
        // A point that turns and shrinks by a fixed amount each frame traces a dying sine wave.
        const std::complex turn = std::polar(std::exp(-1 / (partial.decay * rate)),
                                             2 * pi * note.hertz * partial.ratio / rate);
        std::complex point(note.level * partial.level);
        const std::size_t length = frames_in(partial.decay * decays_to_silence);
        for (std::size_t frame = 0; frame < length; ++frame, point *= turn)
            add(start + frame, point.imag() * swell(frame, attack), note.pan);
    }
}

void Tape::rustle(const Note& note, double seconds) {
    const std::size_t start = frames_in(note.start);
    const std::size_t length = frames_in(seconds);
    const double smoothing = 1 - std::exp(-2 * pi * note.hertz / rate);
    loam::Random random(length, "rustle");
    double once = 0;
    double twice = 0;
    double rumble = 0;
    for (std::size_t frame = 0; frame < length; ++frame) {
        once += (random.real(-1, 1) - once) * smoothing;
        twice += (once - twice) * smoothing;
        rumble += (twice - rumble) * smoothing / 6;
        const double shape = swell(frame, length / 8) * swell(length - frame, length * 7 / 8);
        add(start + frame, (twice - rumble) * shape * note.level, note.pan);
    }
}

void Tape::echo(double delay, float level) {
    const std::vector<Frame> dry = frames_;
    const std::size_t shift = frames_in(delay);
    for (std::size_t index = 0; index < dry.size(); ++index) {
        add(index + shift, dry[index].left * level / 2, 1);
        add(index + shift, dry[index].right * level / 2, -1);
    }
}

loam::Sound Tape::finish(float peak) const {
    std::vector<float> samples;
    std::size_t left_to_go = frames_.size();
    for (const auto [left, right] : frames_) {
        if (loops_) {
            samples.insert(samples.end(), {left, right});
        } else {
            const double fade = swell(--left_to_go, frames_.size() / 3);
            samples.push_back((left + right) * static_cast<float>(fade));
        }
    }
    const auto [lowest, highest] = std::ranges::minmax(samples);
    for (float& sample : samples) sample *= peak / std::max(-lowest, highest);
    return loam::Sound::of(std::move(samples), rate, loops_ ? 2 : 1);
}

}  // namespace assetgen
