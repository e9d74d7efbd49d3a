#pragma once

#include "save_dialog.hpp"
#include "viewpoint.hpp"

#include <deque>

namespace loam::detail {

/// The editor's commands, as a row of buttons and as keys.
class Toolbar {
public:
    Toolbar(WorldEditor& editor, SaveDialog& dialog) : editor_(editor), dialog_(dialog) {}

    /// `taken` says that another part of the tools has used the event. True if it is a shortcut.
    bool handle(const DeviceEvent& event, bool taken);
    void show(bool& picking, Snapping& snapping);
    /// Runs the next command that was asked for, once the one before it has had its tick.
    void run_commands();

private:
    enum class Command : std::uint8_t { undo, redo, duplicate, destroy, save };

    [[nodiscard]] static std::optional<Command> command_of(const KeyChanged& key);
    [[nodiscard]] bool is_possible(Command command) const;
    [[nodiscard]] bool game_binds(Key key) const;
    void show_button(const char* label, Command command, const std::string& hint);
    void save();

    WorldEditor& editor_;
    SaveDialog& dialog_;
    std::deque<Command> asked_;
    bool used_last_ = false;  ///< The user's last click or key was the tools', and not the game's.
};

}  // namespace loam::detail
