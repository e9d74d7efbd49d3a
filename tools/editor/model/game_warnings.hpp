#pragma once

// What a game finds wrong with a project. Only the game knows its own keys.

#include "workspace.hpp"

#include <loam/platform/process.hpp>

namespace loam::editor {

/// Each line of a game's standard error that has "FILE:LINE: text" or "FILE: text" in it, where
/// FILE is the project's manifest, its catalog or a room.
[[nodiscard]] Findings findings_in(std::string_view errors, const Project& project);

/// Has Loam's player read the catalog after each change, without a window. No other game is ever
/// started unasked, since opening a stranger's project must not run the program that it names.
class CatalogCheck {
public:
    CatalogCheck() = default;
    CatalogCheck(const CatalogCheck&) = delete;
    CatalogCheck& operator=(const CatalogCheck&) = delete;
    ~CatalogCheck() { stop(); }

    /// Call it every frame. It gives what the player says to the workspace.
    Result<> follow(Workspace& workspace, const std::string& player);
    [[nodiscard]] bool busy() const { return process_.has_value(); }
    /// The next `follow` asks again, whether or not anything has changed.
    void forget();

private:
    Result<> start(const std::string& player);
    void stop();

    std::optional<std::uint64_t> reading_;
    std::optional<std::string> catalog_;  ///< The text that the player was last given.
    std::string folder_;
    std::optional<Process> process_;
};

}  // namespace loam::editor
