#pragma once

#include "workspace.hpp"

#include <loam/platform/process.hpp>

namespace loam::editor {

struct PlaytestOptions {
    std::string game;            ///< Instead of the manifest's.
    std::string editor_folder;   ///< A game's name is looked for here, and then on the PATH.
    std::string scratch_folder;  ///< For a copy of the project. Whatever it holds is removed.
};

/// Runs a game on a workspace's floor, one at a time. The game ends with it.
class Playtest {
public:
    explicit Playtest(PlaytestOptions options) : options_(std::move(options)) {}
    Playtest(const Playtest&) = delete;
    Playtest& operator=(const Playtest&) = delete;
    ~Playtest() { stop(); }

    /// What `start` would run. Empty if none is named.
    [[nodiscard]] std::string program(const Project& project) const;
    /// Runs `GAME --project DIR --depth N --seed S`. With unsaved changes, DIR is a copy that has
    /// them. The workspace must be refreshed.
    Result<> start(const Workspace& workspace, int depth, std::uint64_t seed);
    [[nodiscard]] bool running() const { return game_.has_value(); }
    /// Call it every frame. It fails once, in the game's own words, when that has failed.
    Result<> poll();
    void stop();

private:
    PlaytestOptions options_;
    std::optional<Process> game_;
    std::string name_;
    std::string copied_folder_;  ///< The project's, while a copy of it exists.
};

}  // namespace loam::editor
