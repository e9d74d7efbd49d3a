#pragma once

#include <string>
#include <string_view>

namespace loam::watch {

/// Whether a "path:line" is in the engine's headers or a library's, and so not the game's own.
[[nodiscard]] bool is_in_library(std::string_view place);

/// A failed build's output, cut down for the banner. An error in the engine's or a library's
/// headers gets the place in the game's code that led there. Those headers' notes, all warnings and
/// the folders of files are left out. What is not the compiler's, such as a linker's error, stays.
[[nodiscard]] std::string shorten_errors(std::string_view output);

}  // namespace loam::watch
