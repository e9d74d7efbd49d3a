#pragma once

// The part of a save that a load merges by. docs/formats.md has the layout.

#include "handles.hpp"
#include "singles.hpp"

#include <loam/core/archive.hpp>
#include <loam/ecs/detail/blueprint.hpp>
#include <loam/sim/scene.hpp>

#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace loam::detail {

struct SavedBaseline {
    Blueprint set_up;
    Blueprint defaults;  ///< Empty unless the save is live.
    SingleMatches singles;
    std::vector<std::string> files;  ///< The assets in use.
    /// The prefabs that are no assets, and that their sources led to when they were saved.
    std::set<std::string> listed_prefabs;
};

/// `folder` is that of the assets, if there are any.
void write_baseline(ArchiveWriter& writer, const Scene& scene, const Blueprint& set_up, bool live,
                    std::optional<std::string_view> folder);

/// `world` is as it was saved, and gets its entities' origins. The result has today's handles.
[[nodiscard]] SavedBaseline read_baseline(ArchiveReader& reader, World& world,
                                          std::optional<std::string_view> folder,
                                          const HandleRenamer& renamer);

/// The path in the assets folder of a prefab with that source, if it is from there.
[[nodiscard]] std::optional<std::string_view> asset_path_of(std::string_view source,
                                                            std::optional<std::string_view> folder);

}  // namespace loam::detail
