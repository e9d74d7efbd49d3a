#pragma once

#include <loam/app/plugin.hpp>

namespace loam {

/// The log and a command line on the backtick key, above everything else: `.plugins = {console()}`.
/// It keeps what is logged from this call on, so it has all of the App's start.
[[nodiscard]] PluginMaker console();

}  // namespace loam
