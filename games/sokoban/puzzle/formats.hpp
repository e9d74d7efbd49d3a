#pragma once

// The readers behind read_collection, one file each.

#include "puzzle/level.hpp"

#include <string_view>

namespace sokoban {

/// .txt, .xsb and .sok: boards among free text.
[[nodiscard]] loam::Result<Collection> read_text_format(std::string_view text,
                                                        std::string_view source);

/// .slc: XML.
[[nodiscard]] loam::Result<Collection> read_slc_format(std::string_view text,
                                                       std::string_view source);

}  // namespace sokoban
