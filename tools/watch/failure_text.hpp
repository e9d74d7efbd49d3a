#pragma once

#include "builder.hpp"

namespace loam::watch {

/// The game's own innermost functions in a call stack of that program, each on a line that begins
/// with "in". It is empty where binutils' addr2line is not installed.
[[nodiscard]] std::string name_calls(const Program& program, std::span<const std::uint64_t> stack);

/// As in "Segmentation fault", for a status as Child::poll gives it.
[[nodiscard]] std::string name_status(int status);

}  // namespace loam::watch
