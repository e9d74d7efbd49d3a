#pragma once

// A scene with all of the module in it, in which a system cuts, throws and pours at random. Nothing
// in it burns or melts, so it knows how many cells of each material there must be.

#include <loam/sim/scene.hpp>

namespace loam::test {

struct HavocTally {
    std::vector<std::int64_t> cells;  ///< By material.
    int formed = 0;
    int shattered = 0;
    int flights = 0;  ///< Summed over all ticks.
    bool meddles = true;
};

void add_havoc(Scene& scene);

}  // namespace loam::test
