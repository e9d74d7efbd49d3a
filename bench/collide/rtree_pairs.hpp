#pragma once

#include <loam/collide/spatial_hash.hpp>

namespace loam::bench {

/// All pairs of the circles that overlap, in no order, from a Boost.Geometry R-tree packed anew.
void find_pairs_by_rtree(std::span<const Hull> circles, std::vector<HullPair>& pairs);

}  // namespace loam::bench
