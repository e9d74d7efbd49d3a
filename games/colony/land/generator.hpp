#pragma once

#include "land/land.hpp"

#include <loam/core/random.hpp>

namespace colony {

inline constexpr int least_land_side = 128;
inline constexpr int most_villages = 12;

/// The top left cell of each village's hearth.
[[nodiscard]] std::vector<loam::IVec2> choose_sites(int side, loam::Random& random);
/// An island, with a dry clearing around each site and woods and berries within reach of it.
[[nodiscard]] Land grow_island(int side, std::span<const loam::IVec2> sites, std::uint64_t seed);
/// Gives each site a hearth, stores, lanes, lamps and as many of `huts` as fit, and joins the sites
/// by road.
void found_villages(Land& land, std::span<const loam::IVec2> sites, int huts, loam::Random& random);

}  // namespace colony
