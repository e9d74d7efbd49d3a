#include "findings_list.hpp"

#include "widgets.hpp"

#include <algorithm>

namespace loam::editor {
namespace {

constexpr float findings_height = 112;
constexpr std::size_t most_listed_findings = 200;

void show_finding(Desk& desk, std::size_t index) {
    const Finding& finding = desk.workspace.findings()[index];
    const std::string text = desk.workspace.shortened(finding.text());
    const ImVec2 corner = ImGui::GetCursorPos();
    const float height =
        ImGui::CalcTextSize(text.c_str(), nullptr, false, ImGui::GetContentRegionAvail().x).y;
    ImGui::PushID(static_cast<int>(index));
    const bool is_goal = finding.file == desk.goal().file && finding.line == desk.goal().line &&
                         finding.cell == desk.goal().cell;
    if (ImGui::Selectable("##finding", is_goal, 0, {0, height})) desk.go_to_finding(index);
    ImGui::PopID();
    ImGui::SetCursorPos(corner);
    show_wrapped(text);
}

void show_findings(Desk& desk) {
    const Findings& findings = desk.workspace.findings();
    if (findings.empty()) {
        show_text("✓ No problems", hues::good);
        return show_wrapped(format_text("{} and {} are checked with every change.",
                                        counted(desk.project().rooms.size(), "room"),
                                        counted(desk.project().catalog.entries.size(), "id")),
                            hues::faint);
    }
    show_text("⚠ " + counted(findings.size(), "problem"), hues::bad);
    ImGui::SameLine(0, 14);
    show_text("A click or F8 goes there.", hues::faint);
    region("list", {}, [&] {
        // Those of the room that is being painted come first.
        const auto is_at_hand = [&](const Finding& finding) {
            return desk.tab == Tab::rooms && finding.file == desk.room_file;
        };
        std::size_t listed = 0;
        for (const bool at_hand : {true, false})
            for (std::size_t index = 0; index < findings.size(); ++index)
                if (is_at_hand(findings[index]) == at_hand && listed++ < most_listed_findings)
                    show_finding(desk, index);
        if (listed > most_listed_findings)
            show_text(format_text("and {} more", listed - most_listed_findings), hues::faint);
    });
}

}  // namespace

void show_over_findings(Desk& desk, float width, FunctionRef<void()> contents) {
    region("column", {width, 0}, [&] {
        region("contents", {0, -findings_height}, contents);
        panel("findings", {}, [&] { show_findings(desk); });
    });
}

}  // namespace loam::editor
