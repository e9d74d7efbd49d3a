#pragma once

#include <loam/app/app.hpp>

namespace loam::detail {

/// A slider over the history. Moving it pauses the game, and Play goes on from there.
void show_timeline(App& app);

}  // namespace loam::detail
