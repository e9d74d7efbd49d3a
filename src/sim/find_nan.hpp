#pragma once

#include <loam/sim/simulation.hpp>

#include <optional>
#include <string>

namespace loam::detail {

/// Names the first field of the state that holds a NaN, as in "the component Velocity.value.x of
/// entity 3".
[[nodiscard]] std::optional<std::string> find_nan(const Simulation& simulation);
[[nodiscard]] bool holds_nan(const InputFrame& frame);

}  // namespace loam::detail
