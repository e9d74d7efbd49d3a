#include "common/glides.hpp"

#include <loam/core/random.hpp>
#include <loam/core/trig.hpp>

#include <algorithm>

namespace assetgen {

using namespace loam;

namespace {

constexpr int glide_rate = 22'050;

void mix(std::vector<float>& samples, const Glide& glide) {
    const auto first = static_cast<std::size_t>(glide.start * glide_rate);
    const auto count = static_cast<std::size_t>(glide.seconds * glide_rate);
    samples.resize(std::max(samples.size(), first + count));
    Random random(count, "noise");
    float phase = 0;
    Vec2 filtered{};
    for (std::size_t index = 0; index < count; ++index) {
        const float left = 1 - static_cast<float>(index) / static_cast<float>(count);
        const float turn = tau * lerp(glide.to, glide.from, left * left) / glide_rate;
        phase += turn;
        const float smoothing = turn / (1 + turn);
        filtered.x = lerp(filtered.x, random.real(-4, 4), smoothing);
        filtered.y = lerp(filtered.y, filtered.x, smoothing);

        const float wave = glide.timbre == Timbre::tone
                               ? loam::sin(phase) + 0.2F * loam::sin(3 * phase)
                               : filtered.y;
        const float attack = std::min(static_cast<float>(index) / (0.004F * glide_rate), 1.0F);
        samples[first + index] += wave * glide.level * attack * left * left;
    }
}

}  // namespace

Sound mix_glides(float peak, std::initializer_list<Glide> glides) {
    std::vector<float> samples;
    for (const Glide& glide : glides) mix(samples, glide);
    const float loudest = std::abs(std::ranges::max(samples, {}, [](float x) { return x * x; }));
    for (float& sample : samples) sample *= peak / loudest;
    return Sound::of(std::move(samples), glide_rate);
}

}  // namespace assetgen
