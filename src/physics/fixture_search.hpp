#pragma once

#include "body_table.hpp"

namespace loam::physics {

/// Visits the fixtures whose bounds touch the area, by entity and piece. Unlike the broad phase's
/// own search, it so depends only on the state. It may run on several threads, and inside itself.
void each_fixture_in(const BodyTable& table, const Aabb& area, std::uint32_t mask,
                     BroadPhase::Visit visit);

}  // namespace loam::physics
