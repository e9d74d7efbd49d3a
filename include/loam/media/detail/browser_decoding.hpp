#pragma once

#include <string_view>

namespace loam::detail {

/// In the browser only. Decoding there takes its time and loading an asset cannot wait, so this
/// starts on the folder's fonts and sounds. The page holds the first frame back until they are
/// done.
void decode_ahead(std::string_view folder);

}  // namespace loam::detail
