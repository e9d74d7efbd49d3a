#pragma once

// For `./dev watch`, and so for Linux only.

#include <cstdint>
#include <vector>

namespace loam::detail {

/// Where in the program's file this thread's calls were made, the innermost first. Those in shared
/// libraries are left out. It sees through a handler for signals.
[[nodiscard]] std::vector<std::uint64_t> call_stack();

}  // namespace loam::detail
