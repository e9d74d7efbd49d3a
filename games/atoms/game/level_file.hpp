#pragma once

// Atoms' levels: sand levels whose marks are the start, the exit, the pickups, the creatures and
// the carts.

#include "game/contract.hpp"

#include <loam/sand/sand_level.hpp>
#include <loam/sim/simulation.hpp>

#include <string_view>

namespace atoms {

/// The exit, the route, and the pickups, creatures, parked carts and signs that are left.
[[nodiscard]] Layout layout_in(const loam::World& world);

[[nodiscard]] loam::Result<LoadedLevel> load_level(std::string_view path,
                                                   const loam::SandLevelOptions& options);
/// A painting has cells and nothing else.
[[nodiscard]] loam::Result<LoadedLevel> load_painting(std::string_view path,
                                                      const loam::SandLevelOptions& options);
/// The world as it is now, with the pickups that are left.
[[nodiscard]] loam::Result<> save_level(std::string_view path, const loam::Simulation& simulation);

}  // namespace atoms
