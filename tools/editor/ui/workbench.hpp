#pragma once

#include "catalog_tab.hpp"
#include "floor_tab.hpp"
#include "model/playtest.hpp"
#include "model/recovery.hpp"
#include "rooms_tab.hpp"

namespace loam::editor {

struct WorkbenchOptions {
    std::string game;           ///< Instead of the manifest's.
    std::string editor_folder;  ///< Where the program is.
    std::string user_folder;  ///< For unsaved work and copies to play. Without one there are none.
};

/// The window's contents while a project is open.
class Workbench {
public:
    Workbench(std::string_view folder, const WorkbenchOptions& options, Dialogs& dialogs);
    Workbench(const Workbench&) = delete;
    Workbench& operator=(const Workbench&) = delete;

    /// `leaving` are added to the File menu. It returns what the user has asked for, if anything,
    /// to be run once it has returned.
    [[nodiscard]] std::function<void()> show(std::span<const Action> leaving);
    /// Asks about unsaved work, and unless the user cancels, calls `then`, which may destroy this.
    void leave(std::function<void()> then);

    [[nodiscard]] PanelContext& context() { return context_; }
    /// Whether the game's warnings or the counts of rooms are still to come.
    [[nodiscard]] bool busy() const {
        return playtest_.checking() || context_.census.busy() || !context_.workspace.is_fresh();
    }

private:
    void do_upkeep();
    /// Has the game's keys checked and the rooms counted, after the frame's reading.
    void follow_project();
    [[nodiscard]] std::vector<ActionMenu> menus(std::span<const Action> leaving);
    void show_tabs();
    void show_save_and_play();
    void notify(std::string notice);

    void save(const std::function<void()>& then = {});
    void ask_about_conflicts(const std::vector<std::string>& files,
                             const std::function<void()>& then);
    void travel(bool back);
    void play();
    void play_room();
    [[nodiscard]] bool can_play_room() const {
        return context_.tab == Tab::rooms && context_.room() != nullptr;
    }

    PanelContext context_;
    std::optional<Recovery> recovery_;
    Playtest playtest_;
    RoomsTab rooms_{context_};
    CatalogTab catalog_{context_};
    FloorTab floor_{context_};

    std::string notice_;  ///< What happened last, until the next edit.
    std::uint64_t notice_revision_ = 0;
    double next_look_at_disk_ = 0;
};

}  // namespace loam::editor
