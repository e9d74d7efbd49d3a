#include "dialogs.hpp"

#include "widgets.hpp"

#include <imgui_stdlib.h>

#include <memory>

namespace loam::editor {
namespace {

constexpr float dialog_width = 520;

bool choice_button(const std::string& label, ImGuiKey key) {
    const auto pressed = [](ImGuiKey which) {
        return which != ImGuiKey_None && ImGui::IsKeyPressed(which, /*repeat=*/false);
    };
    const bool is_default = key == ImGuiKey_Enter;
    const bool clicked = toggle_button(label.c_str(), is_default, {120, 28});
    if (key != ImGuiKey_None) show_tip(ImGui::GetKeyName(key));
    ImGui::SameLine();
    return clicked || pressed(key) || (is_default && pressed(ImGuiKey_KeypadEnter));
}

/// True when it is over.
bool show_dialog(Dialog& dialog) {
    show_title(dialog.title);
    ImGui::Spacing();
    if (!dialog.message.empty()) show_wrapped(dialog.message, hues::faint);
    if (dialog.fields) dialog.fields();
    if (!dialog.error.empty()) show_wrapped(dialog.error, hues::bad);
    ImGui::Dummy({0, 6});

    const Choice* chosen = nullptr;
    for (const Choice& choice : dialog.choices)
        if (choice_button(choice.label, choice.key)) chosen = &choice;
    if (dialog.choices.empty() ? choice_button("OK", ImGuiKey_Enter)
                               : choice_button("Cancel", ImGuiKey_Escape))
        return true;
    if (chosen == nullptr) return ImGui::IsKeyPressed(ImGuiKey_Escape, /*repeat=*/false);
    const Result<> done = chosen->act();
    if (!done) dialog.error = done.error().message;
    return done.has_value();
}

}  // namespace

void Dialogs::tell(std::string title, std::string message) {
    open({.title = std::move(title), .message = std::move(message)});
}

void Dialogs::ask_for_text(std::string title, std::string start,
                           std::function<Result<>(const std::string&)> accept) {
    const auto text = std::make_shared<std::string>(std::move(start));
    open({.title = std::move(title),
          .fields =
              [text] {
                  if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown())
                      ImGui::SetKeyboardFocusHere();
                  ImGui::SetNextItemWidth(-1);
                  ImGui::InputText("##text", text.get(), ImGuiInputTextFlags_AutoSelectAll);
              },
          .choices = {{"OK", [text, accept = std::move(accept)] { return accept(*text); },
                       ImGuiKey_Enter}}});
}

void Dialogs::show() {
    if (!ImGui::IsPopupOpen("dialog")) {
        // It shows from the next frame on, so the key that led here does not answer it too.
        if (any()) ImGui::OpenPopup("dialog");
        return;
    }

    ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.6F});
    ImGui::SetNextWindowSize({dialog_width, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {20, 16});
    const bool visible = ImGui::BeginPopupModal(
        "dialog", nullptr, ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove);
    ImGui::PopStyleVar();
    if (!visible) return;
    const bool is_over = !any() || show_dialog(waiting_.front());
    if (is_over && any()) waiting_.pop_front();
    if (is_over) ImGui::CloseCurrentPopup();
    ImGui::EndPopup();
}

}  // namespace loam::editor
