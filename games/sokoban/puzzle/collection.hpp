#pragma once

#include "puzzle/level.hpp"

#include <string_view>

namespace sokoban {

/// The game's own levels.
[[nodiscard]] Collection built_in_levels();

/// Opens a published collection. It has at least one level, though that may be a broken one.
[[nodiscard]] loam::Result<Collection> load_collection(std::string_view path);

/// The same for text in memory. The format is told from the text; `source` is for messages.
[[nodiscard]] loam::Result<Collection> read_collection(std::string_view text,
                                                       std::string_view source);

}  // namespace sokoban
