#pragma once

// One list makes both the menus and the shortcuts, so the two cannot disagree.

#include <imgui.h>

#include <functional>
#include <span>
#include <string>
#include <vector>

namespace loam::editor {

/// One without a label is a line in the menu, or with keys a shortcut that no menu shows.
struct Action {
    std::string label{};
    ImGuiKeyChord keys = 0;
    std::function<void()> run{};
    bool enabled = true;
    bool checked = false;
    bool while_typing = false;  ///< Its keys work even while a field or a stroke is active.
    bool repeats = false;       ///< While its keys are held.
};

struct ActionMenu {
    const char* name;
    std::vector<Action> actions;
};

/// As in "Ctrl+S".
[[nodiscard]] std::string name_of_keys(ImGuiKeyChord keys);

/// A button for each, on one line. A click runs it at once.
void show_action_buttons(std::span<const Action> actions);

/// Within a menu bar. These return the action that is asked for, or null.
const Action* show_menus(std::span<const ActionMenu> menus);
[[nodiscard]] const Action* action_of_keys(std::span<const ActionMenu> menus);

}  // namespace loam::editor
