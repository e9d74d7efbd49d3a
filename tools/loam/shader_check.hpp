#pragma once

// Compiling shaders without a GPU, by glslangValidator.

#include <loam/core/result.hpp>

#include <string_view>

namespace loam::tool {

/// Whether it is on the PATH. Without it, a check only looks for the function `shade`.
[[nodiscard]] bool has_shader_validator();

/// An error has a line "FILE:LINE: ..." for each mistake.
[[nodiscard]] Result<> check_shader(const std::string& path);
[[nodiscard]] Result<> check_shaders_in(std::string_view folder);

}  // namespace loam::tool
