#pragma once

#include <loam/app/plugin.hpp>

namespace atoms {

/// Makes the picture look like a tape that is wound back, while it is.
[[nodiscard]] loam::PluginMaker rewind_effect();

}  // namespace atoms
