#pragma once

// Finds what a game's code uses of the standard library that each such library does in its own way.

#include <loam/core/result.hpp>

#include <string>
#include <vector>

namespace loam::tool {

struct CheckPortability {
    /// Source files, and the folders in which to look for what they include in quotes.
    std::vector<std::string> paths;
};

/// Prints a warning, in a compiler's form, for each use and with its replacement.
[[nodiscard]] Result<> perform(const CheckPortability& request);

}  // namespace loam::tool
