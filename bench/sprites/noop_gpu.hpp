#pragma once

// Without a GPU, a whole frame measures Mesa's rasteriser. Its no-op driver keeps the cost of the
// API and drops the vertex and pixel work, which is how a frame looks to the CPU on real hardware.

#include <loam/platform/window.hpp>

namespace loam::bench {

/// An offscreen window on that driver. Its pixels read back as zeros.
Result<Window> open_noop_window(IVec2 size);

/// Fails unless the current context is on that driver.
Result<> check_noop_driver();

}  // namespace loam::bench
