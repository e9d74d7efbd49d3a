#pragma once

// What the benchmarks of sand and of rubble share.

#include "compare.hpp"
#include "usual_sand.hpp"

#include <loam/sand/sand.hpp>

namespace loam::bench {

[[nodiscard]] Sand copy_of(const usual::World& original);
[[nodiscard]] long grains_in(const Sand& world);

/// The mean of a tick. The work changes from tick to tick, so a median would leave some out.
[[nodiscard]] Times time_ticks(FunctionRef<void()> baseline, FunctionRef<void()> loam);
/// One run lasts a fraction of a second, which a hiccup of the machine can spoil.
[[nodiscard]] Result<Times> median_run(Result<Times> (*measure)());

}  // namespace loam::bench
