#pragma once

// Text for Dear ImGui that is never taken for a format or a label's "##".

#include "imgui_theme.hpp"

#include <loam/core/format.hpp>

#include <imgui.h>

#include <algorithm>
#include <string_view>

namespace loam::detail {

inline void show_text(std::string_view text) {
    ImGui::TextUnformatted(text.data(), text.data() + text.size());
}

inline void show_faint(std::string_view text) {
    ImGui::PushStyleColor(ImGuiCol_Text, ImGui::GetColorU32(ImGuiCol_TextDisabled));
    show_text(text);
    ImGui::PopStyleColor();
}

inline void show_trouble(std::string_view text) {
    ImGui::PushStyleColor(ImGuiCol_Text, ImU32{to_imgui(trouble)});
    show_text(text);
    ImGui::PopStyleColor();
}

/// At the right edge of its cell, as figures are.
inline void show_right(std::string_view text) {
    const float width = ImGui::CalcTextSize(text.data(), text.data() + text.size()).x;
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() +
                         std::max(ImGui::GetContentRegionAvail().x - width, 0.0F));
    show_text(text);
}

/// Ends in an ellipsis where there is no room, and then has a tooltip with all of it.
inline void show_fitted(std::string_view text) {
    const auto width = [](std::string_view part) {
        return ImGui::CalcTextSize(part.data(), part.data() + part.size()).x;
    };
    const float room = ImGui::GetContentRegionAvail().x;
    if (width(text) <= room) return show_text(text);
    const char* end = nullptr;
    ImGui::GetFont()->CalcTextSizeA(ImGui::GetFontSize(), room - width("…"), 0, text.data(),
                                    text.data() + text.size(), &end);
    show_text(format_text("{}…", text.substr(0, end - text.data())));
    ImGui::SetItemTooltip("%.*s", static_cast<int>(text.size()), text.data());
}

/// Gives a table a heading that stays in view. Each of the `narrow` columns fits `sample`, and the
/// first has the rest.
inline void begin_columns(const char* first, std::initializer_list<const char*> narrow,
                          const char* sample) {
    ImGui::TableSetupColumn(first, ImGuiTableColumnFlags_WidthStretch);
    for (const char* name : narrow)
        ImGui::TableSetupColumn(name, ImGuiTableColumnFlags_WidthFixed,
                                ImGui::CalcTextSize(sample).x);
    ImGui::TableSetupScrollFreeze(0, 1);
    ImGui::TableNextRow(ImGuiTableRowFlags_Headers);
    ImGui::TableNextColumn();
    show_text(first);
    for (const char* name : narrow) {
        ImGui::TableNextColumn();
        show_right(name);
    }
}

/// Whether `text` has `word` in it, whatever the case of A to Z.
[[nodiscard]] inline bool mentions(std::string_view text, std::string_view word) {
    const auto lower = [](char letter) {
        return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : int{letter};
    };
    return word.empty() || !std::ranges::search(text, word, {}, lower, lower).empty();
}

}  // namespace loam::detail
