#pragma once

#include "command_line.hpp"

namespace descent {

/// The command line must outlive the App.
[[nodiscard]] loam::Game describe_game(CommandLine& line);

}  // namespace descent
