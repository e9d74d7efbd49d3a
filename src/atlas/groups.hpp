#pragma once

#include <loam/atlas/build.hpp>

namespace loam::detail {

/// The images of one atlas.
struct ImageGroup {
    std::string name;
    std::map<std::string, std::string> paths;  ///< By region key.
};

/// Sorted by name. It is an error if there is no image, or if two images or groups share a name.
[[nodiscard]] Result<std::vector<ImageGroup>> find_image_groups(std::string_view source,
                                                                const AtlasOptions& options);

}  // namespace loam::detail
