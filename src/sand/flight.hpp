#pragma once

#include "step_context.hpp"

namespace loam::detail {

/// Moves each cell in flight on by a tick, and gives those that land back to the grid. Where the
/// world is frozen, they wait.
void fly(const StepContext& step);

}  // namespace loam::detail
