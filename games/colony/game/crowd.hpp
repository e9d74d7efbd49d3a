#pragma once

#include "game/state.hpp"

#include <loam/collide/spatial_hash.hpp>

namespace colony {

/// The memory in which settlers find their neighbours. It is filled anew in each step, and is a
/// service only so that a restore does not free it.
struct Crowd {
    loam::SpatialHash hash;
    std::vector<Settler*> members;  ///< By their ids in the hash.
};

}  // namespace colony
