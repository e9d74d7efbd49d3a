#pragma once

#include "command_line.hpp"

namespace sokoban {

/// All that the engine needs to know. It is apart from `main` so that tests can run it.
[[nodiscard]] loam::Game describe_game(CommandLine& command_line);

}  // namespace sokoban
