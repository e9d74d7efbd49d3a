#pragma once

// Everything in the garden is wood, soil or a plucked tine, in C major.

#include "workshop/generator.hpp"

namespace sokoban::synth {

[[nodiscard]] std::vector<workshop::Effect> effects();
[[nodiscard]] loam::Sound garden_tune();

}  // namespace sokoban::synth
