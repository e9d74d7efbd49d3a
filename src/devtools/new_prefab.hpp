#pragma once

#include "write_back.hpp"

namespace loam::detail {

/// For the selection with its descendants. The last selected comes first, and stands at (0, 0).
[[nodiscard]] Result<ProposedFile> propose_new_prefab(WorldEditor& editor);

/// It adds ".prefab" to a name that lacks it.
[[nodiscard]] Result<> write_new_prefab(const Assets& assets, ProposedFile& proposal);

}  // namespace loam::detail
