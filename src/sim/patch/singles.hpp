#pragma once

// A system whose Single or query finds no entity does nothing, without a word. A load looks for
// those.

#include "report.hpp"

#include <loam/sim/scene.hpp>

#include <cstddef>
#include <map>
#include <set>
#include <string>
#include <utility>

namespace loam::detail {

/// For each system that takes a Single, whether all of those find an entity.
using SingleMatches = std::map<std::string, bool>;

[[nodiscard]] SingleMatches match_singles(const Scene& scene);

/// Names each system that finds none now, but did when it was `saved` or, if it is new since then,
/// does in a `fresh` scene.
void report_idle_systems(const Scene& scene, const SingleMatches& saved, const SingleMatches& fresh,
                         PatchReport& report);

/// The systems' other queries that find an entity, each as its system's name and its place there.
using MatchingQueries = std::set<std::pair<std::string, std::size_t>>;

[[nodiscard]] MatchingQueries match_queries(const Scene& scene);

/// Names each system with a query that needs a new type, and finds entities only in a `fresh`
/// scene.
void report_emptied_queries(const Scene& scene, const MatchingQueries& fresh,
                            FunctionRef<bool(const TypeInfo&)> is_new, PatchReport& report);

}  // namespace loam::detail
