#pragma once

#include <loam/sim/scene.hpp>

namespace loam::detail {

/// What edits can change.
struct EditScope {
    Scene& scene;
    Scenes& scenes;
    std::span<const SceneDefinition> definitions;
    const Services& services;
    std::optional<std::string_view> assets_folder;
};

/// Whether it is one of the commands in edits.hpp, which systems never hear of.
[[nodiscard]] bool is_edit(AnyRef command);

/// Logs and skips each edit that cannot be applied. Call it in every tick.
void apply_edits(const EditScope& target, const AnyList& commands);

}  // namespace loam::detail
