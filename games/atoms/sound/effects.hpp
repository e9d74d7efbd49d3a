#pragma once

#include <loam/media/sound.hpp>

namespace atoms {

struct SoundEffect {
    std::string_view name;
    loam::Sound sound;
};

/// All of assets/sounds, synthesised anew.
[[nodiscard]] std::vector<SoundEffect> sound_effects();

}  // namespace atoms
