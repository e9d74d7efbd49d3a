#pragma once

// The patterns in materials' colours. sand.glsl works them out for each place, and these are the
// same for a cell that is to take its own along.

#include <loam/core/math.hpp>
#include <loam/sand/materials.hpp>

namespace loam::detail {

inline constexpr int noise_side = 256;

/// Four kinds of white noise, row by row, which filtering turns into smooth noise at any scale.
[[nodiscard]] std::span<const Color> pattern_noise();
/// As sand_flags::shade: from 1 for the darkest to 15 for the lightest.
[[nodiscard]] std::uint8_t shade_at(Grain grain, IVec2 cell);

}  // namespace loam::detail
