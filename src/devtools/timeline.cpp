#include "timeline.hpp"

#include "imgui_text.hpp"

namespace loam::detail {

void show_timeline(App& app) {
    const History* const history = app.history();
    if (history == nullptr) return;
    const std::uint64_t first = history->first_tick();
    const std::uint64_t last = history->last_tick();
    const std::uint64_t now = app.simulation().ticks();
    std::uint64_t tick = now;

    ImGui::PushItemFlag(ImGuiItemFlags_ButtonRepeat, true);
    if (ImGui::ArrowButton("earlier", ImGuiDir_Left) && tick > first) --tick;
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x);
    const double seconds_ago = static_cast<double>(last - std::min(now, last)) / ticks_per_second;
    const std::string label = now < last ? format_text("{:.2f} s ago", seconds_ago) : "now";
    ImGui::SliderScalar("##timeline", ImGuiDataType_U64, &tick, &first, &last, label.c_str(),
                        ImGuiSliderFlags_NoInput);
    // Or the range would run away under the pointer.
    if (ImGui::IsItemActive()) app.pacer().set_paused(true);
    ImGui::SetItemTooltip("%s", format_text("Ticks {} to {}, in {:.1f} MB", first, last,
                                            static_cast<double>(history->size_bytes()) / 1e6)
                                    .c_str());
    ImGui::SameLine();
    if (ImGui::ArrowButton("later", ImGuiDir_Right) && tick < last) ++tick;
    ImGui::PopItemFlag();

    if (tick != now) {
        app.pacer().set_paused(true);
        std::ignore = app.seek(tick);
    }
    if (app.divergence()) {
        ImGui::PushTextWrapPos();
        show_text(app.divergence()->message);
        ImGui::PopTextWrapPos();
    }
}

}  // namespace loam::detail
