#pragma once

#include <loam/sim/scene.hpp>

namespace loam::detail {

/// Fails if there is no scene of that name, or if it takes another argument.
[[nodiscard]] Result<const SceneDefinition*> find_scene(std::span<const SceneDefinition> scenes,
                                                        std::string_view name, AnyRef argument);

}  // namespace loam::detail
