#pragma once

// Lines of ordinary C++ that compilers and C libraries are free to compute in different ways.

namespace loam {
class Scene;
class Simulation;
}  // namespace loam

/// Adds systems that run each line in every tick, and keep its results.
void natural_lines(loam::Scene& scene);

/// Prints the hash of each line's results, so that a difference between two builds names its line.
void print_natural_lines(const loam::Simulation& simulation);
