#pragma once

#include <loam/core/handle.hpp>

namespace loam {

/// The id that Handle::of gives, for a path that is known only at run time. The program keeps the
/// path, as KnownPaths does, so that a message can name the file if it is missing.
std::uint64_t remember_asset_path(std::string_view path);

}  // namespace loam
