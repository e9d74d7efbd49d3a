#pragma once

// Finding where two states differ.

#include <loam/sim/simulation.hpp>

#include <map>

namespace loam::detail {

using PartHashes = std::map<StatePart, std::uint64_t>;

[[nodiscard]] PartHashes parts_of(const Simulation& simulation);

/// Makes the parts that a version 1 replay `recorded` and those of the simulation `now` comparable:
/// both get today's names, and the old hashes of those systems that both have.
void align_with_version_1(PartHashes& recorded, PartHashes& now, const Simulation& simulation);

/// What turns `before` into `after`. A part that has gone has 0.
[[nodiscard]] PartHashes changes_between(const PartHashes& before, const PartHashes& after);

/// As in "the component Transform and the chunk at (64, 0) of the resource loam::Sand".
[[nodiscard]] std::string list_differences(const PartHashes& one, const PartHashes& other);

}  // namespace loam::detail
