#pragma once

#include "command_line.hpp"

namespace atoms {

/// The game as `main` runs it, and as tests do.
[[nodiscard]] loam::Game describe_game(CommandLine& command_line);

}  // namespace atoms
