#pragma once

#include "game_warnings.hpp"
#include "room_floors.hpp"

#include <loam/platform/process.hpp>

namespace loam::editor {

/// Plays any project. It is installed beside the editor, and started if no game is named.
inline constexpr std::string_view player_name = "loam-play";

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

    /// What `start` would run.
    [[nodiscard]] std::string program(const Project& project) const;
    /// Whether that is Loam's player, by whatever name.
    [[nodiscard]] bool uses_player(const Project& project) const;
    /// Runs `GAME --project DIR --depth N --seed S`. With unsaved changes, DIR is a copy that has
    /// them. The workspace must be refreshed.
    Result<> start(const Workspace& workspace, FloorChoice floor) {
        return run(workspace, floor, {});
    }
    /// The same on a floor that has the room, which it returns. Loam's player starts at the room's
    /// door, and any other game where the floor does: in the room, if such a floor is found.
    Result<FloorChoice> start_at(const Workspace& workspace, const Room& room, FloorChoice from);
    [[nodiscard]] bool running() const { return game_.has_value(); }
    /// Call it every frame. It gives the game's warnings to the workspace, and fails once, in the
    /// game's own words, when that has failed.
    Result<> poll(Workspace& workspace);
    /// Call it every frame too. Loam's player gives its warnings without being played.
    Result<> check(Workspace& workspace);
    [[nodiscard]] bool checking() const { return check_.busy(); }
    /// Whether the workspace has had the warnings of the game that would be started.
    [[nodiscard]] bool has_heard_game() const { return heard_; }
    void stop();

private:
    Result<> run(const Workspace& workspace, FloorChoice floor, const std::string& flag);
    /// The game's standard error, with the project's own paths for those of the copy.
    [[nodiscard]] std::string errors(const Project& project) const;

    PlaytestOptions options_;
    std::optional<Process> game_;
    std::string name_;
    bool plays_copy_ = false;
    std::optional<std::string> errors_heard_;
    Findings warnings_;

    CatalogCheck check_;
    std::optional<std::string> checked_game_;  ///< As the manifest names it.
    bool checks_ = false;
    bool heard_ = false;
};

}  // namespace loam::editor
