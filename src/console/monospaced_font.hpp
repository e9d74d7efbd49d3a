#pragma once

#include <loam/media/font.hpp>

namespace loam::detail {

/// Inconsolata, which is part of a program that links the console.
[[nodiscard]] Font monospaced_font();

}  // namespace loam::detail
