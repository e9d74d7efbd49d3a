#pragma once

#include <loam/sim/simulation.hpp>

namespace loam {

/// What `--check-determinism` does. It finds state that a game keeps outside the world, such as a
/// static variable, a clock, or a cache that a restore does not rebuild.
class DeterminismCheck {
public:
    /// In place of Simulation::tick. It runs the tick twice from a snapshot, and fails with the
    /// first system whose results differ.
    Result<> tick(Simulation& simulation, const InputFrame& frame = {});

private:
    Snapshot before_;
    Snapshot after_;
};

}  // namespace loam
