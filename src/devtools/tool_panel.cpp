#include "tool_panel.hpp"

#include "imgui_text.hpp"
#include "imgui_theme.hpp"
#include "resource_browser.hpp"
#include "state_lists.hpp"

namespace loam::detail {

bool ToolPanel::handle(const DeviceEvent& event, bool taken) {
    const bool in_picture = picture_.handle(event, taken);
    return toolbar_.handle(event, taken || in_picture) || in_picture;
}

void ToolPanel::release_input() {
    picture_.release_input();
    editor_.history().end_gesture();
}

void ToolPanel::finish_frame() {
    if (!ImGui::IsAnyItemActive() && !picture_.dragging()) editor_.history().end_gesture();
}

void ToolPanel::set_layout(Layout layout) {
    tab_to_raise_ = layout.tab;
    layout_ = std::move(layout);
}

void ToolPanel::show(const Draw& pen) {
    draw_overlays(pen, editor_.world(), layout_.overlays);
    if (picture_.show(pen)) tab_to_raise_ = "Entities";
    shelf_.show(pen, picture_.snapping());

    place_window();
    bool open = true;
    if (ImGui::Begin("Developer tools (F1)", &open)) {
        show_clock_controls();
        timeline_.show(app_);
        toolbar_.show(picture_.picking(), picture_.snapping());
        show_overlay_switches(editor_.world(), layout_.overlays);
        show_tabs();
        layout_.area = {from_imgui(ImGui::GetWindowPos()), from_imgui(ImGui::GetWindowSize())};
    }
    ImGui::End();
    if (!picture_.dragging()) toolbar_.run_commands();
    if (dialog_.show()) shelf_.refresh();
    editor_.show_notice();
    if (!open) tools_.set_open(false);
}

/// Along the right edge, from where the user may move it until the game's window changes.
void ToolPanel::place_window() {
    const Vec2 room = from_imgui(ImGui::GetIO().DisplaySize);
    const bool resized = std::exchange(layout_.room, room) != room;
    if (resized) {
        constexpr float margin = 8;
        const Vec2 size =
            glm::min(Vec2{std::clamp(room.x / 3, 360.0F, 420.0F), room.y}, room - 2 * margin);
        layout_.area = {{room.x - size.x - margin, margin}, size};
    }
    const ImGuiCond when = resized ? ImGuiCond_Always : ImGuiCond_Once;
    ImGui::SetNextWindowPos(to_imgui(layout_.area.position), when);
    ImGui::SetNextWindowSize(to_imgui(layout_.area.size), when);
}

void ToolPanel::show_clock_controls() {
    TickPacer& pacer = app_.pacer();
    if (ImGui::Button(pacer.paused() ? "Play###pause" : "Pause###pause",
                      {ImGui::GetFontSize() * 3.6F, 0}))
        pacer.set_paused(!pacer.paused());
    ImGui::SameLine();
    if (ImGui::Button("Step")) {
        pacer.set_paused(true);
        pacer.step();
    }
    ImGui::SameLine();
    const double milliseconds = profiler_.graph().mean_milliseconds();
    show_right(format_text(
        "{}tick {}{}", app_.flags().replay.empty() ? "" : "replay, ", app_.simulation().ticks(),
        milliseconds > 0 ? format_text(", {:.0f} fps", 1000 / milliseconds) : ""));
}

void ToolPanel::show_tabs() {
    if (!ImGui::BeginTabBar("tabs", ImGuiTabBarFlags_DrawSelectedOverline)) return;
    const std::string raised = std::exchange(tab_to_raise_, {});
    const auto tab = [&](const char* name, FunctionRef<void()> show) {
        if (!ImGui::BeginTabItem(name, nullptr, raised == name ? ImGuiTabItemFlags_SetSelected : 0))
            return;
        layout_.tab = name;
        show();
        ImGui::EndTabItem();
    };
    tab("Entities", [&] { browser_.show(editor_, tools_, dialog_); });
    tab("Resources", [&] { show_resources(editor_, tools_, dialog_); });
    tab("Systems", [&] { show_systems(app_.simulation().schedule(), tools_); });
    tab("Frame", [&] { profiler_.show(); });
    tab("Assets", [&] { show_assets(app_.assets(), asset_search_); });
    ImGui::EndTabBar();
}

}  // namespace loam::detail
