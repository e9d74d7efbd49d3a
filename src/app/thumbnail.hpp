#pragma once

#include <loam/media/image.hpp>

namespace loam::detail {

/// The picture shrunk to fit into 320x180, in its own proportions. It is opaque.
[[nodiscard]] Image thumbnail_of(const Image& picture);

}  // namespace loam::detail
