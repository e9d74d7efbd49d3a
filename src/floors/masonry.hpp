#pragma once

// Plain stonework, for a theme that brings no pictures of its own.

#include <loam/media/image.hpp>

namespace loam::detail {

enum class Stonework : std::uint8_t { floor, corridor, pit, top, face };

/// Some variants, which repeat without a seam. Each theme has its own colour.
[[nodiscard]] std::vector<Image> paint_stonework(Stonework part, int theme, IVec2 size);

}  // namespace loam::detail
