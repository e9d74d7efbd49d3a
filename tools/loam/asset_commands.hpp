#pragma once

// The commands that a game's build runs. `loam` and `loam-prepare` share them.

#include <loam/core/result.hpp>

#include <vector>

namespace loam::tool {

struct WriteHandles {
    std::string folder;
    std::string header;
    bool check_shaders = false;
};

struct PackAssets {
    std::string folder;
    std::string pack;
    std::vector<std::string> data{};  ///< More folders, each of which goes in under its last name.
};

[[nodiscard]] Result<> perform(const WriteHandles& request);
[[nodiscard]] Result<> perform(const PackAssets& request);

}  // namespace loam::tool
