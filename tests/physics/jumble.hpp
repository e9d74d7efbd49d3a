#pragma once

// A scene with all of the module in it, in which a system meddles at random in every way that a
// game can. What it does depends on queries and events, so those are in its hash too.

#include <loam/sim/scene.hpp>

namespace loam::test {

/// What has happened in it so far.
struct JumbleTally {
    int hits = 0;
    int breaks = 0;
    int sleeping = 0;  ///< Summed over all ticks.
    std::uint64_t answers = 0;
    bool meddles = true;
};

/// It has about that many bodies, and lies to the right of x = 1000.
void add_jumble(Scene& scene, int bodies);

}  // namespace loam::test
