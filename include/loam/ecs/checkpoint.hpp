#pragma once

#include <loam/ecs/entity.hpp>

namespace loam {

/// A system's place in the history of changes, as a parameter.
struct Checkpoint {
    Epoch since = 0;  ///< In this run, Changed and Added show what was written after this.
    Epoch next = 0;   ///< `since` of the next run. Set it back to see the same changes again.
};

}  // namespace loam
