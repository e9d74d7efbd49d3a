#pragma once

#include <loam/sand/sand.hpp>

namespace loam::detail {

/// Makes terrain of every piece where it lies, and air of every other rigid body. Covered cells
/// take flight. The world crumbles no more.
void release_bodies(Sand& sand);

/// A copy in which also each cell in flight has the nearest air. It fails if there is too little.
[[nodiscard]] Result<Sand> with_all_in_the_grid(const Sand& sand);

}  // namespace loam::detail
