#pragma once

// Between CrashWatch and the system's own way of catching a crash, in posix/ or windows/.

#include <string>

namespace loam::detail {

/// From now on, a crash calls `call_crash_handler`. Calling it again does nothing.
void catch_crashes();

/// Calls the newest CrashWatch, the first time only. It prints the line that this returns.
std::string call_crash_handler();

}  // namespace loam::detail
