#include <loam/core/versioned_json.hpp>
#include <loam/gfx/particles.hpp>

#include <algorithm>
#include <cmath>

namespace loam {
namespace {

struct EffectFlaw {
    std::string_view field;
    std::string_view rule;
};

template <class Value>
using EffectFields = std::initializer_list<std::pair<std::string_view, Value>>;

/// So that a spin times an age, or a rate times a lifetime, still fits a whole number.
bool is_in_range(float value) {
    return std::abs(value) <= 1'000'000;
}

std::optional<EffectFlaw> find_number_out_of_range(const ParticleEffect& effect) {
    constexpr std::string_view in_range = "numbers must be finite, and within 1,000,000 of zero";
    for (const auto& [name, range] :
         EffectFields<ParticleEffect::Between>{{"lifetime", effect.lifetime},
                                               {"speed", effect.speed},
                                               {"height", effect.height},
                                               {"rise", effect.rise},
                                               {"scale", effect.scale},
                                               {"rotation", effect.rotation},
                                               {"spin", effect.spin}}) {
        if (!is_in_range(range.first) || !is_in_range(range.second)) return {{name, in_range}};
        if (range.first > range.second) return {{name, "a range must have the lesser first"}};
    }
    for (const auto& [name, number] : EffectFields<float>{{"area", effect.area.x},
                                                          {"area", effect.area.y},
                                                          {"direction", effect.direction},
                                                          {"spread", effect.spread},
                                                          {"gravity", effect.gravity.x},
                                                          {"gravity", effect.gravity.y},
                                                          {"drag", effect.drag},
                                                          {"weight", effect.weight},
                                                          {"bounce", effect.bounce},
                                                          {"size", effect.size.x},
                                                          {"size", effect.size.y},
                                                          {"stretch", effect.stretch}})
        if (!is_in_range(number)) return {{name, in_range}};
    if (!std::ranges::all_of(effect.scale_over_life, is_in_range))
        return {{"scale_over_life", in_range}};
    return std::nullopt;
}

std::optional<EffectFlaw> find_effect_flaw(const ParticleEffect& effect) {
    if (const std::optional<EffectFlaw> flaw = find_number_out_of_range(effect)) return flaw;
    const std::initializer_list<std::pair<bool, EffectFlaw>> rules{
        {effect.rate >= 0 && std::isfinite(effect.rate),
         {"rate", "rate must be finite, and 0 or more"}},
        {effect.burst >= 0, {"burst", "burst cannot be below zero"}},
        {effect.limit >= 1 && effect.limit <= 1'000'000,
         {"limit", "limit must be from 1 to 1,000,000"}},
        {effect.lifetime.first > 0, {"lifetime", "lifetime must be above zero"}},
        {effect.drag >= 0, {"drag", "drag cannot be below zero"}},
        {effect.height.first >= 0, {"height", "height cannot be below zero"}},
        {effect.weight >= 0, {"weight", "weight cannot be below zero"}},
        {effect.bounce >= 0 && effect.bounce < 1,
         {"bounce", "bounce must be at least 0 and below 1"}},
        {!effect.texture || effect.frames.empty(),
         {"frames", "an effect has a texture or frames, not both"}},
        {!effect.scale_over_life.empty(),
         {"scale_over_life", "scale_over_life needs at least one value"}},
        {!effect.color_over_life.empty(),
         {"color_over_life", "color_over_life needs at least one value"}},
        {std::isfinite(effect.depth), {"depth", "depth must be finite"}}};
    for (const auto& [kept, flaw] : rules)
        if (!kept) return flaw;
    return std::nullopt;
}

}  // namespace

std::string_view ParticleEffect::flaw() const {
    return find_effect_flaw(*this).value_or(EffectFlaw{}).rule;
}

Result<ParticleEffect> parse_particle_effect(std::string_view text, std::string_view source) {
    Result<Json> json = parse_json(text, source);
    if (!json) return fail(json.error());
    ParticleEffect effect;
    const Result<> read = take_version(*json, source, 1).and_then([&](int /*version*/) {
        return read_json(*json, source, type_of<ParticleEffect>(), &effect);
    });
    if (!read) return fail(read.error());

    const std::optional<EffectFlaw> flaw = find_effect_flaw(effect);
    if (!flaw) return effect;
    const Json* const field = json->find(flaw->field);
    return fail("{}:{}: '{}': {}", source, (field != nullptr ? *field : *json).line, flaw->field,
                flaw->rule);
}

}  // namespace loam
