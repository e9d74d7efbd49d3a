#pragma once

// What `loam atlas` does, as a call. It needs no GPU. docs/tool.md has the rules in full.

#include <loam/atlas/packing.hpp>

namespace loam {

struct AtlasOptions {
    /// Images that share their first so many folders share an atlas, named after those folders.
    int group_depth = 0;
    PackingOptions packing{};
    std::string root_name = "atlas";  ///< Of the atlas for images in no such folder.
    bool force = false;               ///< Rebuild even what is up to date.
};

struct AtlasReport {
    enum class Action { built, unchanged, removed };

    std::string name;  ///< Without ".atlas".
    Action action = Action::built;
    Atlas atlas;
};

/// Names the option that is out of range, if any.
[[nodiscard]] Result<> check_atlas_options(const AtlasOptions& options);

/// Makes the atlases in the folder `output` match the images under `source`. Of the files there,
/// it removes only those that it wrote itself.
[[nodiscard]] Result<std::vector<AtlasReport>>
build_atlases(std::string_view source, std::string_view output, const AtlasOptions& options = {});

}  // namespace loam
