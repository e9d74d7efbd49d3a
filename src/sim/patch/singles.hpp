#pragma once

// A system whose Single finds no entity is skipped without a word, so a load looks for those.

#include "report.hpp"

#include <loam/sim/scene.hpp>

#include <map>
#include <string>

namespace loam::detail {

/// For each system that takes a Single, whether all of those find an entity.
using SingleMatches = std::map<std::string, bool>;

[[nodiscard]] SingleMatches match_singles(const Scene& scene);

/// Names each system that finds none now, but did when it was `saved` or, if it is new since then,
/// does in a `fresh` scene.
void report_idle_systems(const Scene& scene, const SingleMatches& saved, const SingleMatches& fresh,
                         PatchReport& report);

}  // namespace loam::detail
