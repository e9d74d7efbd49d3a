#include <loam/core/versioned_json.hpp>
#include <loam/gfx/particles.hpp>

#include <algorithm>
#include <cmath>

namespace loam {

std::string_view ParticleEffect::flaw() const {
    const auto finite = [](float value) { return std::isfinite(value); };
    const auto ordered = [&](Between range) {
        return finite(range.first) && finite(range.second) && range.first <= range.second;
    };
    if (!std::ranges::all_of(std::array{lifetime, speed, height, rise, scale, rotation, spin},
                             ordered))
        return "a range must be two finite numbers, the lesser first";
    if (!std::ranges::all_of(std::array{rate, area.x, area.y, direction, spread, gravity.x,
                                        gravity.y, drag, weight, bounce, size.x, size.y, stretch,
                                        depth},
                             finite) ||
        !std::ranges::all_of(scale_over_life, finite))
        return "an effect's numbers must be finite";
    if (lifetime.first <= 0) return "lifetime must be above zero";
    if (limit < 1 || limit > 1'000'000) return "limit must be from 1 to 1,000,000";
    if (rate < 0 || burst < 0) return "rate and burst cannot be below zero";
    if (drag < 0 || weight < 0 || height.first < 0)
        return "drag, weight and height cannot be below zero";
    if (bounce < 0 || bounce >= 1) return "bounce must be at least 0 and below 1";
    if (scale_over_life.empty() || color_over_life.empty())
        return "scale_over_life and color_over_life need at least one value each";
    if (texture && !frames.empty()) return "an effect has a texture or frames, not both";
    return "";
}

Result<ParticleEffect> parse_particle_effect(std::string_view text, std::string_view source) {
    Result<ParticleEffect> effect = from_versioned_json<ParticleEffect>(text, source, 1);
    if (effect && !effect->flaw().empty()) return fail("{}: {}", source, effect->flaw());
    return effect;
}

}  // namespace loam
