#pragma once

#include "dialogs.hpp"
#include "model/room_floors.hpp"
#include "model/workspace.hpp"

namespace loam::editor {

enum class Tab { rooms, catalog, project, floor, text };
inline constexpr std::array tab_names{"Rooms", "Catalog", "Project", "Floor", "Text"};

/// What the panels of an open project share.
class PanelContext {
public:
    PanelContext(std::string_view folder, Dialogs& shared_dialogs);

    /// Reads the edits of the last frame, and puts the selections right.
    void begin_frame();

    [[nodiscard]] const Project& project() const { return workspace.project(); }
    [[nodiscard]] Documents& documents() { return workspace.documents(); }
    /// Null if the project has none.
    [[nodiscard]] const Room* room() const { return workspace.room_of(room_file); }
    [[nodiscard]] const CatalogEntry* entry() const;
    /// The floor that the preview shows, and that a game is started on.
    [[nodiscard]] const Result<Floor>& floor() { return workspace.floor(depth, seed); }

    /// Shows that place from the next frame on, and lights it up for a moment.
    void go_to(Place place) { next_goal_ = std::move(place); }
    void go_to_finding(std::size_t index);
    void go_to_next_finding() { go_to_finding(next_finding_); }
    /// The place, in the one frame in which the panels should scroll to it. Otherwise null.
    [[nodiscard]] const Place* arrival() const { return arriving_ ? &goal_ : nullptr; }
    [[nodiscard]] const Place& goal() const { return goal_; }
    /// From 1 down to 0.
    [[nodiscard]] float goal_glow() const;

    /// Tells the user if it has failed.
    void report(const Result<>& outcome, std::string title = "That did not work");

    Workspace workspace;
    Dialogs& dialogs;
    RoomCensus census;
    bool has_heard_game = false;  ///< Whether the findings include the game's warnings.

    Tab tab = Tab::rooms;
    std::string room_file;
    std::size_t entry_index = 0;
    std::string text_file;
    int depth = 1;
    std::uint64_t seed = 1;
    /// Set it in each frame in which a path is being typed. The project is not read meanwhile,
    /// since half a path, such as "/", can name a folder with millions of files.
    bool typing_path = false;

private:
    void arrive(Place place);

    Place goal_;
    std::optional<Place> next_goal_;
    std::size_t next_finding_ = 0;
    double arrival_time_ = 0;
    bool arriving_ = false;
};

}  // namespace loam::editor
