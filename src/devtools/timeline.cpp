#include "timeline.hpp"

#include "imgui_text.hpp"

#include <loam/core/log.hpp>
#include <loam/sim/session.hpp>

#include <utility>

namespace loam::detail {
namespace {

double seconds_between(std::uint64_t first, std::uint64_t last) {
    return static_cast<double>(last - std::min(first, last)) / ticks_per_second;
}

bool button_if(bool enabled, const char* label, const char* tip) {
    ImGui::BeginDisabled(!enabled);
    const bool pressed = ImGui::Button(label);
    ImGui::EndDisabled();
    ImGui::SetItemTooltip("%s", tip);
    return pressed;
}

}  // namespace

void TimelineBar::before_ticks(App& app) {
    const std::optional<Stretch> wanted = std::exchange(wanted_, std::nullopt);
    if (!wanted) return;
    const Result<> started = app.start_loop(wanted->first, wanted->last);
    if (!started) return log_warning("{}", started.error().message);
    app.pacer().set_paused(false);
}

void TimelineBar::show_loop_buttons(App& app, Stretch range) {
    const std::uint64_t now = app.simulation().ticks();
    const bool inside = range.first < now && now < range.last;
    if (app.loop() != nullptr) {
        if (button_if(true, "Stop loop", "Play on from here")) app.stop_loop();
        ImGui::SameLine();
        if (button_if(inside, "Start here", "Drop what comes before")) wanted_ = {now, range.last};
        ImGui::SameLine();
        if (button_if(inside, "End here", "Drop what comes after")) wanted_ = {range.first, now};
        return;
    }
    if (button_if(now < range.last, "Loop from here",
                  "Drag the slider back, and repeat all that came after"))
        wanted_ = {now, range.last};
    ImGui::SameLine();
    if (button_if(range.first < now, "Loop last 3 s", "Repeat what just happened"))
        wanted_ = {app.history()->tick_before(std::uint64_t{3} * ticks_per_second), now};
}

void TimelineBar::show(App& app) {
    const History* const history = app.history();
    if (history == nullptr) return;
    const Loop* const loop = app.loop();
    const std::uint64_t first = loop != nullptr ? loop->first : history->first_tick();
    const std::uint64_t last = loop != nullptr ? loop->last : history->last_tick();
    const std::uint64_t now = app.simulation().ticks();
    std::uint64_t tick = now;

    ImGui::PushItemFlag(ImGuiItemFlags_ButtonRepeat, true);
    if (ImGui::ArrowButton("earlier", ImGuiDir_Left) && tick > first) --tick;
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-ImGui::GetFrameHeight() - ImGui::GetStyle().ItemSpacing.x);
    std::string label =
        now < last ? format_text("{:.2f} s ago", seconds_between(now, last)) : "now";
    if (loop != nullptr)
        label = format_text("loop: {:.2f} of {:.2f} s", seconds_between(first, now),
                            seconds_between(first, last));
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
    show_loop_buttons(app, {first, last});
    if (app.divergence()) {
        ImGui::PushTextWrapPos();
        show_text(app.divergence()->message);
        ImGui::PopTextWrapPos();
    }
}

}  // namespace loam::detail
