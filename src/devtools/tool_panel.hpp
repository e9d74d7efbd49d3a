#pragma once

#include "entity_browser.hpp"
#include "profiler.hpp"
#include "timeline.hpp"

#include <loam/gfx/draw.hpp>

namespace loam::detail {

/// The window with the tabs, and picking in the picture behind it.
class ToolPanel {
public:
    ToolPanel(App& app, Devtools& tools, Profiler& profiler)
        : app_(app), tools_(tools), profiler_(profiler) {}

    /// For an event that ImGui has left. True if it is a click that picks.
    bool handle(const DeviceEvent& event);
    void show(const Draw& pen);
    void before_ticks() { timeline_.before_ticks(app_); }

private:
    void place_window();
    void show_clock_controls();
    void show_tabs(bool just_picked);

    App& app_;
    Devtools& tools_;
    Profiler& profiler_;
    TimelineBar timeline_;
    EntityBrowser browser_;
    std::string asset_search_;
    Vec2 placed_for_{};  ///< The size of the game's window.
    bool picking_ = false;
    std::optional<Vec2> click_;
};

}  // namespace loam::detail
