#pragma once

// The icon of a game's program for Windows.

#include <loam/core/result.hpp>
#include <loam/media/image.hpp>

#include <string>

namespace loam::tool {

struct WriteIcon {
    std::string icon;
    std::string picture{};  ///< The default icon is drawn if this is empty.
};

/// Writes an .ico file with the picture in each size that Windows shows.
[[nodiscard]] Result<> perform(const WriteIcon& request);

/// A sprout in the soil, large enough to be scaled down to any of those sizes.
[[nodiscard]] Image draw_default_icon();

}  // namespace loam::tool
