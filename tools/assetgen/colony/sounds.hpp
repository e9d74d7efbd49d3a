#pragma once

// The generator of assets/sounds and assets/music. All that has a pitch is in A minor or C major.

#include "workshop/generator.hpp"

namespace colony::synth {

/// Those that play once, and the loops of birds, crickets and rain.
[[nodiscard]] std::vector<workshop::Effect> effects();
[[nodiscard]] loam::Sound island_air();

}  // namespace colony::synth
