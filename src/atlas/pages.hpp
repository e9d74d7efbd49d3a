#pragma once

#include "groups.hpp"

#include <loam/core/file.hpp>

namespace loam::detail {

/// An atlas in memory. It lacks its fingerprint and its pages' names.
struct PackedImages {
    Atlas atlas;
    std::vector<Bytes> pngs;
};

/// Sizes are checked against the limits and the memory before any image is decoded.
[[nodiscard]] Result<PackedImages> pack_images(const ImageGroup& group,
                                               const PackingOptions& options);

}  // namespace loam::detail
