#pragma once

// What a sleeping body depends on; see Sleeper.

#include "step.hpp"

namespace loam::physics {

[[nodiscard]] std::uint64_t signature_of(const Physics& settings);
[[nodiscard]] std::uint64_t signature_of(const PhysicsStep& step, const BodyRecord& body);
[[nodiscard]] std::uint64_t signature_of_cells(const PhysicsStep& step, const BodyRecord& body);

}  // namespace loam::physics
