// Every effect is a few glides: of a soft tone, or of the brightness of some noise.

#include "sound/effects.hpp"

#include <loam/core/random.hpp>
#include <loam/core/trig.hpp>

#include <algorithm>

namespace atoms {

using namespace loam;

namespace {

constexpr int rate = 22'050;

enum class Voice : std::uint8_t { tone, noise };

struct Glide {
    Voice voice{};
    float from = 0;  ///< In hertz.
    float to = 0;
    float seconds = 0;
    float start = 0;
    float level = 1;
};

void mix(std::vector<float>& samples, const Glide& glide) {
    const auto first = static_cast<std::size_t>(glide.start * rate);
    const auto count = static_cast<std::size_t>(glide.seconds * rate);
    samples.resize(std::max(samples.size(), first + count));
    Random random(count, "noise");
    float phase = 0;
    Vec2 filtered{};
    for (std::size_t index = 0; index < count; ++index) {
        const float left = 1 - static_cast<float>(index) / static_cast<float>(count);
        const float turn = tau * lerp(glide.to, glide.from, left * left) / rate;
        phase += turn;
        const float smoothing = turn / (1 + turn);
        filtered.x = lerp(filtered.x, random.real(-4, 4), smoothing);
        filtered.y = lerp(filtered.y, filtered.x, smoothing);

        const float wave = glide.voice == Voice::tone
                               ? loam::sin(phase) + 0.2F * loam::sin(3 * phase)
                               : filtered.y;
        const float attack = std::min(static_cast<float>(index) / (0.004F * rate), 1.0F);
        samples[first + index] += wave * glide.level * attack * left * left;
    }
}

Sound render(float peak, std::initializer_list<Glide> glides) {
    std::vector<float> samples;
    for (const Glide& glide : glides) mix(samples, glide);
    const float loudest = std::abs(std::ranges::max(samples, {}, [](float x) { return x * x; }));
    for (float& sample : samples) sample *= peak / loudest;
    return Sound::of(std::move(samples), rate);
}

Glide note(float hertz, float start, float seconds) {
    return {Voice::tone, hertz, hertz, seconds, start};
}

}  // namespace

std::vector<SoundEffect> sound_effects() {
    using enum Voice;
    return {
        {"blast", render(0.7F, {{noise, 1400, 70, 1.0F, 0, 2}, {tone, 130, 32, 0.5F}})},
        {"death", render(0.4F, {{tone, 420, 70, 0.7F}, {noise, 1800, 200, 0.3F, 0, 0.7F}})},
        {"dig", render(0.16F, {{noise, 2200, 500, 0.08F}, {tone, 170, 100, 0.05F, 0, 0.6F}})},
        {"flare", render(0.35F, {{noise, 300, 1700, 0.6F}})},
        {"hurt", render(0.25F, {{tone, 330, 150, 0.16F}, {noise, 4000, 2000, 0.1F, 0, 0.3F}})},
        {"jump", render(0.14F, {{tone, 200, 470, 0.15F}})},
        {"pickup", render(0.2F, {note(784, 0, 0.12F), note(1175, 0.07F, 0.25F)})},
        {"splash", render(0.28F, {{noise, 3800, 700, 0.35F},
                                  {tone, 300, 800, 0.08F, 0.03F, 0.5F},
                                  {tone, 450, 1100, 0.07F, 0.13F, 0.3F}})},
        {"tick", render(0.1F, {note(880, 0, 0.04F)})},
        {"toss", render(0.14F, {{noise, 600, 3000, 0.16F}})},
        {"victory",
         render(0.35F, {note(392, 0, 0.3F), note(494, 0.12F, 0.3F), note(587, 0.24F, 0.3F),
                        note(784, 0.36F, 0.9F), note(494, 0.38F, 0.9F)})},
    };
}

}  // namespace atoms
