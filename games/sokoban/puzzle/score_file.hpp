#pragma once

#include "puzzle/scores.hpp"

namespace sokoban {

/// Where there is no file, there are no scores yet.
[[nodiscard]] loam::Result<Scores> load_scores(const std::string& path);

/// Adds to what the file holds now, as another window may have written it. A file that does not
/// load is first copied to a name of its own, and stays as it is if that fails.
[[nodiscard]] loam::Result<> store_score(const std::string& path, const std::string& key,
                                         Score score);
/// The same for several.
[[nodiscard]] loam::Result<> store_scores(const std::string& path, const Scores& added);

}  // namespace sokoban
