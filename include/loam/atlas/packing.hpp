#pragma once

// Arranging rectangles on pages. To go from a folder of images to files, see build.hpp.

#include <loam/media/atlas.hpp>

#include <span>

namespace loam {

/// In pixels.
struct PackingOptions {
    int page_size = 2048;  ///< The longest side of a shared page. Rounded down to a power of two.
    int padding = 2;       ///< Around every rectangle, so there is twice that between two.
};

struct Packing {
    std::vector<IVec2> pages;          ///< Their sizes, which are powers of two.
    std::vector<AtlasRegion> regions;  ///< One for each rectangle, in the order given.
};

/// Nothing is rotated, and a rectangle too large for a shared page gets one of its own. With its
/// padding, each must be within the limit for images. The same input gives the same result.
[[nodiscard]] Packing pack_rectangles(std::span<const IVec2> sizes,
                                      const PackingOptions& options = {});

/// The area of the padded regions over that of their bounding boxes, one a page: from 0 to 1.
[[nodiscard]] double occupancy(const Atlas& atlas, int padding);

}  // namespace loam
