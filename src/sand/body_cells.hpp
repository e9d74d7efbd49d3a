#pragma once

// Writing a body's cells into the sand without destroying what can move.

#include <loam/sand/sand_body.hpp>

namespace loam::detail {

/// Gives each of the cluster's cells its material. What can move is pushed aside, and is lost only
/// if there is no air near or straight above. What is fixed is replaced.
void stamp(Sand& sand, const SandCluster& cluster);
void erase(Sand& sand, const SandCluster& cluster);
/// Moves a whole cluster, which always leaves as much room as it takes. The liquids in its way get
/// the momentum `splash`, from 0 to 7.
void shift(Sand& sand, SandCluster& cluster, IVec2 offset, int splash);

[[nodiscard]] IRect area_of(const SandCluster& cluster);
/// A crumb is one too.
[[nodiscard]] bool is_powder(const Sand& sand, IVec2 cell);

}  // namespace loam::detail
