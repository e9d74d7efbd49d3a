#pragma once

#include "cell_pen.hpp"
#include "model/tools.hpp"
#include "panel_context.hpp"

namespace loam::editor {

/// Where the selected room is painted.
class RoomCanvas {
public:
    explicit RoomCanvas(PanelContext& context) : context_(context) {}

    void show(const Room& room);
    /// For the Edit menu.
    [[nodiscard]] std::vector<Action> selection_actions();
    [[nodiscard]] ActionMenu tools_menu();
    [[nodiscard]] ActionMenu view_menu();

    [[nodiscard]] Ink& ink() { return ink_; }
    /// The room's own, or else that of the preview's floor.
    [[nodiscard]] int theme() const;
    /// Changes the selected room's text, as one step.
    void edit(std::string_view label, FunctionRef<Result<>(TextFile&)> change);

private:
    void show_toolbar();
    void choose(Tool tool);
    void copy();

    void follow_pointer(const Room& room, IVec2 cell);
    void press(const Room& room, IVec2 cell);
    void apply_stroke();
    [[nodiscard]] IRect paste_area(IVec2 pointed) const;

    void draw_room(const CellPen& pen, const Room& room) const;
    void draw_findings(const CellPen& pen, const Room& room) const;
    void draw_cursor(const CellPen& pen, const Room& room, IVec2 cell) const;
    void draw_caption(const Room& room, std::optional<IVec2> pointed) const;

    PanelContext& context_;
    Viewport viewport_;
    std::string shown_file_;
    bool low_walls_ = true;
    bool grid_lines_ = true;

    Tool tool_ = Tool::pencil;
    Ink ink_{marks::wall};
    std::optional<Stroke> stroke_;
    IRect selection_{};
    Patch clipboard_;
    bool pasting_ = false;
};

}  // namespace loam::editor
