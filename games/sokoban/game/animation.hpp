#pragma once

#include <loam/core/math.hpp>

namespace sokoban {

/// How long a step takes. A held key repeats at the same beat, so a walk is one smooth motion.
inline constexpr int slide_ticks = 7;

/// Carries a Transform to the entity's Cell.
struct Slide {
    loam::IVec2 target{};
    int ticks = slide_ticks;  ///< Since it set out. It counts on after the arrival.
};

/// How far a box's flowers have opened.
struct Bloom {
    int ticks = 0;
};

}  // namespace sokoban
