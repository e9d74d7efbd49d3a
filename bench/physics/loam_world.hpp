#pragma once

#include "compare.hpp"
#include "scenes.hpp"

#include <loam/core/jobs.hpp>
#include <loam/sim/simulation.hpp>

namespace loam::bench::bodies {

/// A whole game with that scene, so that a step goes from the components and back to them.
class LoamWorld {
public:
    explicit LoamWorld(const ScenePlan& plan, int threads = 1);

    void step() { require(game.tick().has_value(), "a tick has failed"); }
    /// In the order of the plan's bodies.
    [[nodiscard]] std::vector<Vec2> positions() const;

    JobPool jobs;
    Simulation game;
    std::vector<Entity> entities;
};

/// The mean time of a step for each side, over that many, which the two take in turns of ten.
[[nodiscard]] Times time_steps(int steps, FunctionRef<void()> baseline, FunctionRef<void()> loam);

}  // namespace loam::bench::bodies
