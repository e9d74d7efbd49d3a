#pragma once

// The stage and the order number that each phase stands for.

#include "system_record.hpp"

namespace loam::detail {

struct PhasePlace {
    Stage stage;
    int order;
};

[[nodiscard]] PhasePlace place_of(SystemPhase phase);

/// Moves the system's order as little as its `before` and `after` of phases need, so that they also
/// hold where a phase has no systems, and no phase has to wait for it.
[[nodiscard]] Result<> order_among_phases(System& system);

}  // namespace loam::detail
