#pragma once

// The commands that a game's build runs, and how all commands answer. `loam` and `loam-prepare`
// share them.

#include <loam/core/result.hpp>

#include <string_view>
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

[[nodiscard]] Result<> create_folder_for(const std::string& path);
/// Prints it as valid UTF-8, which JSON must be and a file's name need not.
[[nodiscard]] Result<> show(std::string_view text);
/// Prints the error, and returns the code.
[[nodiscard]] int refuse(const Error& error, int exit_code);

}  // namespace loam::tool
