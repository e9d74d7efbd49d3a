#include "toolbar.hpp"

#include "imgui_text.hpp"

#include <loam/platform/window.hpp>
#include <loam/ui/skin.hpp>

#include <algorithm>

namespace loam::detail {
namespace {

void show_switch(const char* label, bool& on, const char* hint) {
    const Skin::Palette palette;
    const int colors = on ? 4 : 0;
    if (on) {
        for (const ImGuiCol role : {ImGuiCol_Button, ImGuiCol_ButtonHovered, ImGuiCol_ButtonActive})
            ImGui::PushStyleColor(role, ImU32{to_imgui(palette.accent)});
        ImGui::PushStyleColor(ImGuiCol_Text, ImU32{to_imgui(palette.on_accent)});
    }
    if (ImGui::Button(label)) on = !on;
    ImGui::PopStyleColor(colors);
    ImGui::SetItemTooltip("%s", hint);
}

void show_snapping_steps(Snapping& snapping, bool in_cells) {
    if (ImGui::ArrowButton("steps", ImGuiDir_Down)) ImGui::OpenPopup("snapping");
    ImGui::SetItemTooltip("The steps to snap to");
    if (!ImGui::BeginPopup("snapping")) return;
    const auto step = [](const char* label, float& value, float speed, const char* format) {
        ImGui::SetNextItemWidth(ImGui::GetFontSize() * 7);
        ImGui::DragFloat(label, &value, speed, 0.01F, 1024, format, ImGuiSliderFlags_AlwaysClamp);
    };
    in_cells ? step("Grid", snapping.cells, 0.01F, "%.4g cells")
             : step("Grid", snapping.units, 0.25F, "%.4g units");
    step("Angle", snapping.degrees, 0.25F, "%.4g°");
    step("Scale", snapping.scale, 0.01F, "× %.4g");
    ImGui::EndPopup();
}

}  // namespace

std::optional<Toolbar::Command> Toolbar::command_of(const KeyChanged& key) {
    const auto [shift, control, alt] = key.modifiers;
    if (key.key == Key::del && !control && !alt) return Command::destroy;
    if (!control || alt) return std::nullopt;
    switch (key.letter) {
    case 'z': return shift ? Command::redo : Command::undo;
    case 'y': return Command::redo;
    case 'd': return Command::duplicate;
    case 's': return Command::save;
    default: return std::nullopt;
    }
}

bool Toolbar::game_binds(Key key) const {
    return std::ranges::any_of(editor_.app().input().bindings().all(), [&](const Binding& binding) {
        return std::ranges::count(binding.controls, Control(key)) > 0;
    });
}

bool Toolbar::is_possible(Command command) const {
    if (!editor_.can_edit()) return false;
    if (command == Command::undo) return !editor_.history().next_undo().empty();
    if (command == Command::redo) return !editor_.history().next_redo().empty();
    if (command != Command::save) return static_cast<bool>(editor_.selected());
    return editor_.origin_of(editor_.selected()) || !coming_tuning(editor_.app()).changes.empty();
}

bool Toolbar::handle(const DeviceEvent& event, bool taken) {
    if (const auto* mouse = std::get_if<MouseButtonChanged>(&event); mouse && mouse->down)
        used_last_ = taken;
    const auto* const key = std::get_if<KeyChanged>(&event);
    // A text field, be it the game's or the console's, has keys of its own.
    if (taken || key == nullptr || !key->down || editor_.app().window()->text_input()) return false;

    const std::optional<Command> command = command_of(*key);
    const bool is_modifier = key->key >= Key::left_control;
    // In a game that crouches on Ctrl and walks on D, both together are play.
    const bool is_play =
        game_binds(key->key) && (!key->modifiers.control || game_binds(Key::left_control) ||
                                 game_binds(Key::right_control));
    if (!command || (is_play && !used_last_)) {
        if (is_play && !is_modifier) used_last_ = false;
        return false;
    }
    if (asked_.empty() && !is_possible(*command)) return false;
    if (!key->repeat || *command <= Command::redo) asked_.push_back(*command);
    return true;
}

void Toolbar::show_button(const char* label, Command command, const std::string& hint) {
    ImGui::BeginDisabled(!is_possible(command));
    if (ImGui::Button(label)) asked_.push_back(command);
    ImGui::EndDisabled();
    ImGui::SetItemTooltip("%s", hint.c_str());
}

void Toolbar::show(bool& picking, Snapping& snapping) {
    show_switch("Pick", picking,
                "Clicks in the picture select, and Shift adds. Without it, hold Ctrl.");
    ImGui::SameLine();
    show_switch("Snap", snapping.on, "Holding Ctrl during a drag does the opposite.");
    ImGui::SameLine(0, 1);
    show_snapping_steps(snapping, editor_.world().find_resource<Projection>() != nullptr);

    const UndoHistory& history = editor_.history();
    ImGui::SameLine();
    show_button("Undo", Command::undo, format_text("Ctrl+Z  {}", history.next_undo()));
    ImGui::SameLine(0, 1);
    show_button("Redo", Command::redo, format_text("Ctrl+Y  {}", history.next_redo()));
    ImGui::SameLine();
    show_button("Duplicate", Command::duplicate, "Ctrl+D");
}

void Toolbar::save() {
    const TunedData tuning = coming_tuning(editor_.app());
    bool had_tuning = false;
    for (const LoadedAsset& file : data_files(editor_.app().assets())) {
        if (std::ranges::count(tuning.changes, file.name, &SetData::file) == 0) continue;
        const Result<bool> saved = save_tuning(editor_.app(), file);
        if (!saved) return editor_.complain(saved.error());
        if (*saved) editor_.tell(format_text("Saved {}.", file.name));
        had_tuning = had_tuning || *saved;
    }
    if (!had_tuning && editor_.origin_of(editor_.selected()))
        dialog_.open_prefab_of(editor_.selected());
}

void Toolbar::run_commands() {
    if (asked_.empty() || editor_.history().busy()) return;
    const Command command = asked_.front();
    asked_.pop_front();
    switch (command) {
    case Command::undo: return editor_.undo();
    case Command::redo: return editor_.redo();
    case Command::duplicate: return editor_.duplicate_selection();
    case Command::destroy: return editor_.destroy_selection();
    case Command::save: return save();
    }
}

}  // namespace loam::detail
