#pragma once

#include <loam/app/command_registry.hpp>

namespace loam::detail {

/// Those of every game, with or without a console. The registry must stay where it is.
void add_built_in_commands(CommandRegistry& registry);

}  // namespace loam::detail
