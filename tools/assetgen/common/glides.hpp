#pragma once

// Arcade effects, each a few glides: of a soft tone, or of the brightness of some noise.

#include <loam/media/sound.hpp>

namespace assetgen {

enum class Timbre : std::uint8_t { tone, noise };

struct Glide {
    Timbre timbre{};
    float from = 0;  ///< In hertz.
    float to = 0;
    float seconds = 0;
    float start = 0;
    float level = 1;
};

/// Mono, scaled so that its loudest sample is `peak`.
[[nodiscard]] loam::Sound mix_glides(float peak, std::initializer_list<Glide> glides);

}  // namespace assetgen
