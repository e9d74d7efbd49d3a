#include "findings_list.hpp"

#include "widgets.hpp"

#include <algorithm>

namespace loam::editor {
namespace {

constexpr float findings_height = 112;
constexpr std::size_t most_listed_findings = 200;

void show_finding(PanelContext& context, std::size_t index) {
    const Finding& finding = context.workspace.findings()[index];
    const std::string text = context.workspace.shortened(finding.text());
    const ImVec2 corner = ImGui::GetCursorPos();
    const float height =
        ImGui::CalcTextSize(text.c_str(), nullptr, false, ImGui::GetContentRegionAvail().x).y;
    ImGui::PushID(static_cast<int>(index));
    const bool is_goal = finding.file == context.goal().file &&
                         finding.line == context.goal().line && finding.cell == context.goal().cell;
    if (ImGui::Selectable("##finding", is_goal, 0, {0, height})) context.go_to_finding(index);
    ImGui::PopID();
    ImGui::SetCursorPos(corner);
    show_wrapped(text);
}

void show_findings(PanelContext& context) {
    const Findings& findings = context.workspace.findings();
    if (findings.empty()) {
        show_text("✓ No problems", hues::good);
        return show_wrapped(
            format_text("{} and {} are checked with every change.{}",
                        counted(context.project().rooms.size(), "room"),
                        counted(context.project().catalog.entries.size(), "id"),
                        context.has_heard_game
                            ? ""
                            : " The game's own keys are checked when it is played."),
            hues::faint);
    }
    show_text("⚠ " + counted(findings.size(), "problem"), hues::bad);
    ImGui::SameLine(0, 14);
    show_text("A click or F8 goes there.", hues::faint);
    region("list", {}, [&] {
        // Those of the room that is being painted come first.
        const auto is_at_hand = [&](const Finding& finding) {
            return context.tab == Tab::rooms && finding.file == context.room_file;
        };
        std::size_t listed = 0;
        for (const bool at_hand : {true, false})
            for (std::size_t index = 0; index < findings.size(); ++index)
                if (is_at_hand(findings[index]) == at_hand && listed++ < most_listed_findings)
                    show_finding(context, index);
        if (listed > most_listed_findings)
            show_text(format_text("and {} more", listed - most_listed_findings), hues::faint);
    });
}

}  // namespace

void show_over_findings(PanelContext& context, float width, FunctionRef<void()> contents) {
    region("column", {width, 0}, [&] {
        region("contents", {0, -findings_height}, contents);
        panel("findings", {}, [&] { show_findings(context); });
    });
}

}  // namespace loam::editor
