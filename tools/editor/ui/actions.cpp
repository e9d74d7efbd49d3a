#include "actions.hpp"

#include "widgets.hpp"

#include <loam/core/format.hpp>

namespace loam::editor {
namespace {

ImGuiKey main_key(ImGuiKeyChord keys) {
    return static_cast<ImGuiKey>(keys & ~ImGuiMod_Mask_);
}

}  // namespace

std::string name_of_keys(ImGuiKeyChord keys) {
    if (keys == 0) return {};
    return format_text("{}{}{}", (keys & ImGuiMod_Ctrl) != 0 ? "Ctrl+" : "",
                       (keys & ImGuiMod_Shift) != 0 ? "Shift+" : "",
                       ImGui::GetKeyName(main_key(keys)));
}

void show_action_buttons(std::span<const Action> actions) {
    for (const Action& action : actions) {
        if (&action != actions.data()) ImGui::SameLine(0, 3);
        ImGui::BeginDisabled(!action.enabled);
        if (ImGui::Button(action.label.c_str())) action.run();
        ImGui::EndDisabled();
        show_tip(name_of_keys(action.keys));
    }
}

const Action* show_menus(std::span<const ActionMenu> menus) {
    const Action* chosen = nullptr;
    for (const ActionMenu& menu : menus) {
        if (!ImGui::BeginMenu(menu.name)) continue;
        for (const Action& action : menu.actions) {
            if (!action.run) ImGui::Separator();
            if (!action.label.empty() &&
                ImGui::MenuItem(action.label.c_str(), name_of_keys(action.keys).c_str(),
                                action.checked, action.enabled))
                chosen = &action;
        }
        ImGui::EndMenu();
    }
    return chosen;
}

const Action* action_of_keys(std::span<const ActionMenu> menus) {
    for (const ActionMenu& menu : menus)
        for (const Action& action : menu.actions)
            if (action.keys != 0 && action.enabled &&
                (action.while_typing || !ImGui::IsAnyItemActive()) &&
                ImGui::GetIO().KeyMods == (action.keys & ImGuiMod_Mask_) &&
                ImGui::IsKeyPressed(main_key(action.keys), action.repeats))
                return &action;
    return nullptr;
}

}  // namespace loam::editor
