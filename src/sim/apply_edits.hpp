#pragma once

#include <loam/core/any.hpp>

namespace loam {
class Scene;
}

namespace loam::detail {

/// Whether it is one of the commands in edits.hpp, which systems never hear of.
[[nodiscard]] bool is_edit(AnyRef command);

/// Logs and skips each edit that cannot be applied.
void apply_edits(Scene& scene, const AnyList& commands);

}  // namespace loam::detail
