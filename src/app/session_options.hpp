#pragma once

// What the flags and the Game make of a Session.

#include "command_line.hpp"

#include <loam/app/game.hpp>
#include <loam/sim/session.hpp>

namespace loam::detail {

/// Reads the file of `--replay` or `--load`, if any, and restores the game's options from it. It
/// also chooses the seed. A handover takes the place of `--load`.
[[nodiscard]] Result<SessionOptions> read_start(const Game& game, CommandLine& line,
                                                std::optional<Handover> handover);

/// Its scenes are a game's under App, with their cameras and assets.
[[nodiscard]] SimulationOptions simulation_options(const Game& game, const Flags& flags,
                                                   Assets& assets, JobPool& jobs);

/// What the game says of a slot that is saved now, with the time.
[[nodiscard]] SaveMetadata metadata_of(const Game& game, const World& world);

/// Adds all that `Game::prepare` and the plugins may have changed.
[[nodiscard]] SessionOptions complete(SessionOptions options, const Game& game,
                                      const CommandLine& line, Launch& launch);

}  // namespace loam::detail
