#pragma once

#include "../programs.hpp"

#include <windows.h>

namespace loam::test {

/// Starts a program on those standard streams, or with null on none, as after a double click. The
/// caller closes the handle.
[[nodiscard]] HANDLE start_process(const Words& command, const ProgramOptions& options,
                                   HANDLE output, HANDLE errors);

}  // namespace loam::test
