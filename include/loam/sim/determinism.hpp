#pragma once

#include <loam/sim/simulation.hpp>

namespace loam {

/// What `--check-determinism` does. It finds state that a game keeps outside the world, such as a
/// static variable, a clock, or a cache that a restore does not rebuild. It also finds the first
/// NaN in the state.
class DeterminismCheck {
public:
    /// In place of Simulation::tick. It runs the tick twice from a snapshot, and fails with the
    /// first system whose results differ, or with the first that leaves a NaN.
    Result<> tick(Simulation& simulation, const InputFrame& frame = {});

private:
    /// Runs the tick again, to see where the NaN that it has left came from.
    Error trace_nan(Simulation& simulation, const InputFrame& frame, const std::string& left_in);

    Snapshot before_;
    Snapshot after_;
};

}  // namespace loam
