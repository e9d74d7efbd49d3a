#pragma once

#include <loam/core/result.hpp>

#include <string_view>

namespace loam::tool {

/// The text of `assets.hpp` for the files in `folder`. It does not depend on where that is.
[[nodiscard]] Result<std::string> handles_header(std::string_view folder);

}  // namespace loam::tool
