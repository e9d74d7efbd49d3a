#include <loam/audio/mixer.hpp>
#include <loam/core/trig.hpp>

#include <algorithm>

namespace loam {

float Listener::volume_of(Vec2 source) const {
    const float nearness = std::clamp((3 - distance(source, position) / radius) / 2, 0.0F, 1.0F);
    return nearness * nearness;
}

float Listener::pan_of(Vec2 source) const {
    // A sound in one ear alone is unpleasant on headphones.
    constexpr float widest = 0.8F;
    return widest * std::clamp(dot(source - position, direction(rotation)) / radius, -1.0F, 1.0F);
}

}  // namespace loam
