#include "text_tab.hpp"

#include "findings_list.hpp"
#include "widgets.hpp"

#include <imgui_stdlib.h>

#include <algorithm>

namespace loam::editor {
namespace {

constexpr float files_width = 280;
constexpr float gutter_width = 52;

void show_files(PanelContext& context) {
    std::vector<std::string> files{context.project().manifest.file, context.project().catalog.file};
    for (const Room& room : context.project().rooms) files.push_back(room.file);
    if (std::ranges::count(files, context.text_file) == 0) context.text_file = files.front();

    for (const std::string& file : files) {
        ImGui::PushID(static_cast<int>(&file - files.data()));
        if (ImGui::Selectable("##file", file == context.text_file)) context.text_file = file;
        ImGui::PopID();
        const bool flawed =
            std::ranges::count(context.workspace.findings(), file, &Finding::file) > 0;
        draw_text(context.workspace.shortened(file) +
                      (context.documents().is_unsaved(file) ? " •" : ""),
                  last_item_area().position + Vec2{6, 2}, flawed ? hues::bad : hues::text);
    }
}

/// The lines' numbers, and a band on each that has a finding. `top` is that of the first line.
void draw_gutter(const PanelContext& context, Rect area, float top, int lines) {
    const float height = ImGui::GetTextLineHeight();
    const auto top_of = [&](int line) { return top + height * static_cast<float>(line - 1); };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(im(area.position), im(area.end()), true);
    for (int line = 1; line <= lines && top_of(line) < area.end().y; ++line)
        if (top_of(line + 1) > area.position.y)
            draw_text(std::to_string(line), {area.position.x + gutter_width - 6, top_of(line)},
                      hues::faint.faded(0.6F), {1, 0});
    const auto light = [&](int line, Color color) {
        list.AddRectFilled({area.position.x, top_of(line)}, {area.end().x, top_of(line + 1)},
                           im(color));
    };
    for (const Finding& finding : context.workspace.findings())
        if (finding.file == context.text_file) light(finding.line, hues::bad.faded(0.25F));
    if (context.goal().file == context.text_file)
        light(context.goal().line, hues::accent.faded(context.goal_glow() / 2));
    list.PopClipRect();
}

void show_file(PanelContext& context) {
    Result<TextFile> file = context.documents().read(context.text_file);
    if (!file) return show_wrapped(context.workspace.shortened(file.error().message), hues::bad);
    const Rect area{vec(ImGui::GetCursorScreenPos()), vec(ImGui::GetContentRegionAvail())};

    ImGui::Indent(gutter_width);
    ImGui::PushID(context.text_file.c_str());
    ImGui::PushStyleColor(ImGuiCol_FrameBg, 0U);
    if (std::string text = file->text();
        ImGui::InputTextMultiline("##text", &text, {-1, -1}, ImGuiInputTextFlags_AllowTabInput)) {
        file->assign(text);
        context.report(context.documents().write("Typing", context.text_file, *file));
    }
    ImGui::PopStyleColor();
    if (ImGui::IsItemActivated()) context.report(context.documents().hold(context.text_file));
    if (ImGui::IsItemActive() && context.text_file == context.project().manifest.file)
        context.typing_path = true;

    // The field is a window of that name, and only within it is its scrolling known.
    ImGui::BeginChild("##text");
    const float top = area.position.y + ImGui::GetStyle().FramePadding.y - ImGui::GetScrollY();
    if (const Place* const goal = context.arrival();
        goal != nullptr && goal->file == context.text_file)
        ImGui::SetScrollY(std::max(
            ImGui::GetTextLineHeight() * static_cast<float>(goal->line) - area.size.y / 2, 0.0F));
    ImGui::EndChild();
    ImGui::PopID();
    draw_gutter(context, area, top, file->line_count());
}

}  // namespace

void show_text_tab(PanelContext& context) {
    panel("files", {files_width, 0}, [&] { show_files(context); });
    ImGui::SameLine();
    show_over_findings(context, 0, [&] {
        panel("file", {}, [&] {
            // Columns and grids need letters of one width.
            ImGui::PushFont(ImGui::GetIO().Fonts->Fonts.back(), 17);
            show_file(context);
            ImGui::PopFont();
        });
    });
}

}  // namespace loam::editor
