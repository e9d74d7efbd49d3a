#pragma once

#include "entity_browser.hpp"
#include "overlay_view.hpp"
#include "picture_input.hpp"
#include "prefab_shelf.hpp"
#include "profiler.hpp"
#include "save_dialog.hpp"
#include "timeline.hpp"
#include "toolbar.hpp"

#include <loam/gfx/draw.hpp>

namespace loam::detail {

/// The window with the tabs, and the editing in the picture behind it.
class ToolPanel {
public:
    /// How the user has arranged it.
    struct Layout {
        Vec2 room{};  ///< The size of the game's window that `area` is for.
        Rect area{};
        std::string tab;
        OverlayNames overlays;
    };

    ToolPanel(App& app, Devtools& tools, WorldEditor& editor, Profiler& profiler)
        : app_(app), tools_(tools), editor_(editor), profiler_(profiler) {}

    /// It hears every event, also one that ImGui has `taken`. True keeps it from the game.
    bool handle(const DeviceEvent& event, bool taken);
    /// Ends a drag. Call it when events stop coming.
    void release_input();
    void before_ticks() { timeline_.before_ticks(app_); }
    void show(const Draw& pen);
    /// After all windows, the game's own too.
    void finish_frame();

    [[nodiscard]] const Layout& layout() const { return layout_; }
    void set_layout(Layout layout);

private:
    void place_window();
    void show_clock_controls();
    void show_tabs();

    App& app_;
    Devtools& tools_;
    WorldEditor& editor_;
    Profiler& profiler_;
    SaveDialog dialog_{editor_};
    PictureInput picture_{editor_};
    PrefabShelf shelf_{editor_};
    Toolbar toolbar_{editor_, dialog_};
    TimelineBar timeline_;
    EntityBrowser browser_;
    std::string asset_search_;
    Layout layout_;
    std::string tab_to_raise_;
};

}  // namespace loam::detail
