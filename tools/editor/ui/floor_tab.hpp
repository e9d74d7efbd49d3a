#pragma once

// The preview: the floor that the generator makes of the project as it is now.

#include "panel_context.hpp"
#include "viewport.hpp"

namespace loam::editor {

class FloorTab {
public:
    explicit FloorTab(PanelContext& context) : context_(context) {}

    void show();
    void add_menus(std::vector<ActionMenu>& menus) { menus.push_back(viewport_.menu()); }

private:
    void show_facts(const Floor& floor);
    void show_canvas();
    void show_picture(const Floor& floor);
    void edit_room(const std::string& name);

    PanelContext& context_;
    Viewport viewport_;
    bool names_shown_ = true;
};

/// A plan of the same floor, on which the selected room stands out.
void show_small_preview(PanelContext& context);
/// They choose the depth and the seed.
[[nodiscard]] std::vector<Action> preview_actions(PanelContext& context);

}  // namespace loam::editor
